//! The session changes its data: a file is saved, a pack is switched or installed, or the editor opens.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::data::{self, Reject};
use super::records::Records;
use super::session::Session;
use crate::files::bundle::{MANIFEST, zip};
use crate::files::disk::SaveError;
use crate::files::load::{self, Loaded, Manifest};
use crate::files::save::Shelf;
use crate::rules::campaign::Progress;
use crate::rules::content::{Content, say};
use crate::view::art;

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
            art::wear(&self.media);
        }
        self.broken_data = None;
        self.tuner.follow_files(&self.content);
        if !self.is_editing && self.identity != loaded.identity {
            self.identity = loaded.identity;
            self.open_campaign();
        }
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
            Ok((loaded, rejects)) => {
                self.take_data(loaded);
                self.set_rejects(rejects);
            }
            Err(report) => self.broken_data = Some(report.to_string()),
        }
    }

    pub fn set_rejects(&mut self, rejects: Vec<Reject>) {
        for Reject { path, report } in &rejects {
            if self.rejects.iter().all(|known| known.path != *path) {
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

    /// Says whether it did. A pack with errors is refused, and nothing is written.
    pub(super) fn install(&mut self, path: &Path) -> bool {
        let examined = Shelf::examine(path).and_then(|(manifest, bytes)| {
            // It may need a pack that is already there.
            let over_the_rest = |alone| {
                let rest = self.launch.source().paths();
                data::load(rest.iter().map(AsRef::as_ref).chain([path])).map_err(|_| alone)
            };
            data::load([path]).or_else(over_the_rest).map_err(|report| report.to_string())?;
            Ok((manifest, bytes))
        });
        match examined {
            Ok((manifest, bytes)) => self.shelve(&manifest, &bytes),
            Err(cause) => {
                self.tell(say!(self.text(), "notice.notInstalled", cause = cause));
                false
            }
        }
    }

    pub(super) fn install_example(&mut self) {
        let files = load::files_in(&EXAMPLE);
        let entries =
            files.iter().filter_map(|file| Some((file.path().to_str()?, file.contents())));
        match zip::pack(entries).map_err(SaveError::writing(EXAMPLE.path())) {
            Ok(bytes) => _ = self.shelve(&example_manifest(), &bytes),
            Err(error) => self.not_saved(error),
        }
    }

    fn shelve(&mut self, manifest: &Manifest, zip: &[u8]) -> bool {
        let Some(shelf) = self.launch.source().shelf else { return false };
        if let Err(error) = shelf.install(manifest, zip) {
            self.not_saved(error);
            return false;
        }
        log::info!("installed={}", manifest.id.escape_debug());
        if !self.is_editing {
            self.load_again();
        }
        true
    }
}
