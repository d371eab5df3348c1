//! The session changes its data: a file is saved, a pack is switched or installed, or the editor opens.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::data::{self, Reject, Troubles};
use super::records::Records;
use super::route::{Go, PackQuestion, Route};
use super::session::Session;
use crate::files::bundle::{MANIFEST, zip};
use crate::files::load::{self, Loaded, Manifest};
use crate::files::save::{Likeness, Shelf};
use crate::files::storage::SaveError;
use crate::rules::campaign::Progress;
use crate::rules::content::{Content, say};

static EXAMPLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/packs/venice");

pub(super) fn example_manifest() -> Manifest {
    let bytes = EXAMPLE.get_file(MANIFEST).map_or(&[][..], |file| file.contents());
    load::parse(MANIFEST, bytes).unwrap_or_default()
}

impl Session {
    /// Plays on with this data, and the progress that belongs to it. Gives the old content.
    pub(super) fn take_data(&mut self, loaded: Loaded) -> Content {
        let old = std::mem::replace(&mut self.content, loaded.content);
        self.content.hometowns = self.towns_that_fit(&old);
        if self.media != loaded.media {
            self.media = loaded.media;
            self.atlas.load(&self.media);
        }
        self.broken_data = None;
        self.tuner.follow_files(&self.content);
        if !self.is_editing && self.identity != loaded.identity {
            self.identity = loaded.identity;
            self.open_campaign();
        }
        self.progress.follow_levels(&self.content);
        old
    }

    pub(super) fn start_editing(&mut self) {
        self.is_editing = true;
        self.records = Records(None);
        self.progress = Progress { tips: self.progress.tips.clone(), ..Progress::default() };
        self.open_towns();
    }

    pub(super) fn stop_editing(&mut self) {
        self.is_editing = false;
        self.load_again();
        self.open_campaign();
    }

    pub(super) fn load_again(&mut self) {
        match self.launch.source().load_what_works() {
            Ok((loaded, troubles)) => {
                self.take_data(loaded);
                self.tell_of(troubles);
            }
            Err(report) => self.broken_data = Some(report.to_string()),
        }
    }

    /// Of a pack that is left out the player is told once, and again only if its errors change.
    pub fn tell_of(&mut self, Troubles { rejects, notice }: Troubles) {
        if let Some(notice) = notice {
            self.tell(notice.say(self.text()));
        }
        for reject in &rejects {
            if !self.rejects.contains(reject) {
                let Reject { path, report } = reject;
                self.tell(say!(
                    self.text(),
                    "notice.packLeftOut",
                    file = path.display(),
                    cause = report
                ));
            }
        }
        self.rejects = rejects;
    }

    /// The question that two packs on the shelf raise, if any do.
    pub(super) fn ask_of_lookalikes(&self) -> Option<Go> {
        let [old, new] = self.launch.source().shelf?.lookalikes()?;
        let new = new.manifest.ok()?;
        Some(PackQuestion::Rivals { old, new, zip: None, likeness: Likeness::Lookalike }.into())
    }

    /// Gives the screen that shows it, or that asks first. A pack with errors is refused, and
    /// nothing is written.
    pub(super) fn install(&mut self, path: &Path) -> Option<Go> {
        let storage = &self.launch.storage;
        let examined = Shelf::read_zip(storage, path).and_then(|(manifest, bytes)| {
            // It may need a pack that is already there.
            let over_the_rest = |alone| {
                let rest = self.launch.source().paths();
                data::load(storage, rest.iter().map(AsRef::as_ref).chain([path])).map_err(|_| alone)
            };
            data::load(storage, [path])
                .or_else(over_the_rest)
                .map_err(|report| report.to_string())?;
            Ok((manifest, bytes))
        });
        match examined {
            Ok((manifest, bytes)) => self.shelve(manifest, &bytes),
            Err(cause) => {
                self.tell(say!(self.text(), "notice.notInstalled", cause = cause));
                None
            }
        }
    }

    pub(super) fn install_example(&mut self) -> Option<Go> {
        let files = load::files_in(&EXAMPLE);
        let entries =
            files.iter().filter_map(|file| Some((file.path().to_str()?, file.contents())));
        match zip::pack(entries).map_err(SaveError::writing(EXAMPLE.path())) {
            Ok(bytes) => self.shelve(example_manifest(), &bytes),
            Err(error) => {
                self.not_saved(error);
                None
            }
        }
    }

    /// Plays on with the packs as they then are. Says whether the change was made.
    pub(super) fn change_shelf(
        &mut self,
        change: impl FnOnce(&Shelf) -> Result<(), SaveError>,
    ) -> bool {
        let Some(shelf) = self.launch.source().shelf else { return false };
        self.tell_of_shelf(&shelf);
        let changed = change(&shelf).map_err(|error| self.not_saved(error));
        if !self.is_editing {
            self.load_again();
        }
        changed.is_ok()
    }

    /// Call it before the shelf is read, which would repair its list with no word.
    pub(super) fn tell_of_shelf(&mut self, shelf: &Shelf) {
        if let Some(notice) = shelf.notice() {
            self.tell(notice.say(self.text()));
        }
    }

    fn shelve(&mut self, new: Manifest, zip: &[u8]) -> Option<Go> {
        let shelf = self.launch.source().shelf?;
        self.tell_of_shelf(&shelf);
        if let Some((old, likeness)) = shelf.rival_of(&new) {
            return Some(PackQuestion::Rivals { old, new, zip: Some(zip.into()), likeness }.into());
        }
        if !self.change_shelf(|shelf| shelf.install(&new, zip)) {
            return None;
        }
        log::info!("installed={}", new.id.escape_debug());
        (!self.is_editing).then_some(Go::To(Route::Packs))
    }
}
