//! The data at hand, and changing which of it is in use: a file is saved, a pack is switched or
//! installed, or the editor opens.

use std::path::Path;

use super::career::Career;
use super::data::{Reject, Troubles};
use super::route::{Go, PackQuestion, Route};
use super::ui::Ui;
use crate::files::bundle::{Bundle, MANIFEST, zip};
use crate::files::load::{self, Loaded, Manifest, Media, Pack};
use crate::files::save::{Installed, Likeness, Shelf};
use crate::files::storage::SaveError;
use crate::platform::resources;
use crate::rules::campaign::Progress;
use crate::rules::content::{Content, say};
use crate::view::art::Atlas;
use crate::view::audio::MUSICIAN;

const EXAMPLE: &str = "packs/venice/";

fn example_file(name: &str) -> &'static [u8] {
    resources::read(&format!("{EXAMPLE}{name}")).unwrap_or_default()
}

pub(super) fn example_manifest() -> Manifest {
    load::parse(MANIFEST, example_file(MANIFEST)).unwrap_or_default()
}

pub struct Library {
    /// In the data that is in use.
    pub career: Career,
    /// The packs' sheets and scores.
    pub media: Media,
    /// The player's own, while those of a game's host are in use.
    own_media: Option<Media>,
    atlas: Atlas,
    /// Those that have been taken into use since the start.
    pub(super) packs: Vec<Pack>,
    pub(super) rejects: Vec<Reject>,
    /// Why the data on disk is not the data in use.
    pub(super) broken_data: Option<String>,
}

impl Library {
    pub(super) fn new(career: Career, media: Media) -> Self {
        let atlas = Atlas::new(&media);
        Self {
            career,
            media,
            own_media: None,
            atlas,
            packs: Vec::new(),
            rejects: Vec::new(),
            broken_data: None,
        }
    }

    pub(super) fn shelf(&self) -> Option<Shelf> {
        self.career.launch.source().shelf
    }

    /// Plays on with this data, and the progress that belongs to it. Gives the old content.
    pub(super) fn take_data(&mut self, ui: &mut Ui, loaded: Loaded) -> Content {
        match &mut self.own_media {
            Some(own) => *own = loaded.media,
            None => _ = self.use_media(loaded.media),
        }
        self.broken_data = None;
        self.packs = loaded.packs;
        ui.text.clone_from(&loaded.content.text);

        let career = &mut self.career;
        let old = std::mem::replace(&mut career.content, loaded.content);
        career.content.hometowns = career.towns_that_fit(&old);
        career.tuner.follow_files(&career.content);
        if !career.tuner.is_editing && career.identity != loaded.identity {
            career.identity = loaded.identity;
            career.open_progress(ui);
        }
        career.progress.follow_levels(&career.content);
        old
    }

    /// A host's, until they are given back.
    pub(super) fn borrow_media(&mut self, media: Media) {
        let old = self.use_media(media);
        self.own_media.get_or_insert(old);
    }

    pub(super) fn give_media_back(&mut self) {
        if let Some(own) = self.own_media.take() {
            self.use_media(own);
        }
    }

    /// Gives those that were in use.
    fn use_media(&mut self, media: Media) -> Media {
        if self.media != media {
            self.atlas.load(&media);
        }
        std::mem::replace(&mut self.media, media)
    }

    pub(super) fn start_editing(&mut self, ui: &mut Ui) {
        let career = &mut self.career;
        career.tuner.is_editing = true;
        career.progress = Progress { tips: career.progress.tips.clone(), ..Progress::default() };
        career.open_towns(ui);
    }

    pub(super) fn stop_editing(&mut self, ui: &mut Ui) {
        self.career.tuner.is_editing = false;
        self.load_again(ui);
        self.career.open_progress(ui);
    }

    /// Of a pack that is left out the player is told once, and again only if its errors change.
    pub fn tell_of(&mut self, ui: &mut Ui, Troubles { rejects, notice }: Troubles) {
        ui.pass_on(notice);
        for Reject { path, report } in rejects.iter().filter(|it| !self.rejects.contains(it)) {
            ui.tell(say!(ui.text, "notice.packLeftOut", file = path.display(), cause = report));
        }
        self.rejects = rejects;
    }

    /// The question that two packs on the shelf raise, if any do.
    pub(super) fn ask_of_lookalikes(&self) -> Option<Go> {
        let [old, new] = self.shelf()?.lookalikes()?;
        let new = new.manifest.ok()?;
        Some(PackQuestion::Rivals { old, new, zip: None, likeness: Likeness::Lookalike }.into())
    }

    /// Gives the screen that shows it, or that asks first. A pack with errors is refused, and
    /// nothing is written.
    pub(super) fn install(&mut self, ui: &mut Ui, path: &Path) -> Option<Go> {
        match zip::bytes_of(&self.career.launch.storage, path) {
            Ok(bytes) => self.install_zip(ui, path, &bytes),
            Err(cause) => {
                ui.tell(say!(
                    ui.text,
                    "notice.notInstalled",
                    cause = format!("{}: {cause}", path.display())
                ));
                None
            }
        }
    }

    /// The same, of a zip that is in no file. Messages call it by the path.
    pub(super) fn install_zip(&mut self, ui: &mut Ui, path: &Path, bytes: &[u8]) -> Option<Go> {
        match self.examine(path, bytes) {
            Ok(manifest) => self.shelve(ui, manifest, bytes),
            Err(cause) => {
                ui.tell(say!(ui.text, "notice.notInstalled", cause = cause));
                None
            }
        }
    }

    fn examine(&self, path: &Path, bytes: &[u8]) -> Result<Manifest, String> {
        let pack = Bundle::of_zip(path, bytes.into())
            .map_err(|cause| format!("{}: cannot open the zip: {cause}", path.display()))?;
        let manifest = Installed::manifest_in(&pack)?;
        // It may need a pack that is already there.
        let over_the_rest = |alone| {
            let mut bundles =
                load::open_all(&self.career.launch.storage, self.career.launch.source().paths())?;
            bundles.push(pack.clone());
            load::load(bundles, MUSICIAN).or(Err(alone))
        };
        load::load(vec![pack.clone()], MUSICIAN).or_else(over_the_rest).map_err(|report| {
            let lacking =
                report.findings().iter().find(|it| it.message.ends_with("which is missing"));
            lacking.map_or_else(|| report.to_string(), |it| it.message.clone())
        })?;
        Ok(manifest)
    }

    pub(super) fn install_example(&mut self, ui: &mut Ui) -> Option<Go> {
        let names = resources::list(EXAMPLE);
        let entries = names.iter().map(|name| (name.as_str(), example_file(name)));
        match zip::pack(entries).map_err(SaveError::writing(EXAMPLE.as_ref())) {
            Ok(bytes) => self.shelve(ui, example_manifest(), &bytes),
            Err(error) => {
                ui.not_saved(error);
                None
            }
        }
    }

    /// Plays on with the packs as they then are. Says whether the change was made.
    pub(super) fn change_shelf(
        &mut self,
        ui: &mut Ui,
        change: impl FnOnce(&Shelf) -> Result<(), SaveError>,
    ) -> bool {
        let Some(shelf) = self.shelf() else { return false };
        ui.pass_on(shelf.notice());
        let changed = change(&shelf).map_err(|error| ui.not_saved(error));
        if !self.career.tuner.is_editing {
            self.load_again(ui);
        }
        changed.is_ok()
    }

    pub(super) fn load_again(&mut self, ui: &mut Ui) {
        match self.career.launch.source().load_what_works() {
            Ok((loaded, troubles)) => {
                self.take_data(ui, loaded);
                self.tell_of(ui, troubles);
            }
            Err(report) => self.broken_data = Some(report.to_string()),
        }
    }

    fn shelve(&mut self, ui: &mut Ui, new: Manifest, zip: &[u8]) -> Option<Go> {
        let shelf = self.shelf()?;
        ui.pass_on(shelf.notice());
        if let Some((old, likeness)) = shelf.rival_of(&new) {
            return Some(PackQuestion::Rivals { old, new, zip: Some(zip.into()), likeness }.into());
        }
        if !self.change_shelf(ui, |shelf| shelf.install(&new, zip)) {
            return None;
        }
        log::info!("installed={}", new.id.escape_debug());
        (!self.career.tuner.is_editing).then(|| Go::To(Route::Installed(new.pack_name())))
    }
}
