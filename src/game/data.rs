//! Which data the game plays with: the command line's, or else the packs that are switched on.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::files::load::{self, Loaded, Report, Source};
use crate::files::save::{Installed, Shelf};
use crate::files::storage::Storage;
use crate::rules::content::Phrase;
use crate::view::audio::MUSICIAN;

/// The built-in data, with each folder, zip or pack in turn laid over it.
pub(crate) fn load(
    storage: &Storage,
    paths: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<Loaded, Report> {
    load::load(load::open_all(storage, paths)?, MUSICIAN)
}

#[derive(Clone)]
pub struct DataSource {
    pub storage: Storage,
    pub given: Vec<PathBuf>,
    pub shelf: Option<Shelf>,
}

/// What the player should be told of the shelf.
#[derive(Default)]
pub struct Troubles {
    pub rejects: Vec<Reject>,
    /// Of `packs.json`.
    pub notice: Option<Phrase>,
}

/// A pack that is on, but has been left out for its errors.
#[derive(PartialEq, Eq)]
pub struct Reject {
    pub path: PathBuf,
    pub report: String,
}

impl DataSource {
    pub fn paths(&self) -> Vec<PathBuf> {
        self.shelf_in_use().map_or_else(|| self.given.clone(), Shelf::paths)
    }

    /// Where a change calls for a reload.
    pub fn watched(&self) -> Vec<PathBuf> {
        self.shelf_in_use().map_or_else(|| self.given.clone(), |shelf| vec![shelf.dir()])
    }

    /// No pack on the shelf can keep the game from starting.
    pub fn load_what_works(&self) -> Result<(Loaded, Troubles), Report> {
        let Some(shelf) = self.shelf_in_use() else {
            return Ok((load(&self.storage, &self.given)?, Troubles::default()));
        };
        let notice = shelf.notice();
        let mut paths = Vec::new();
        let mut rejects = Vec::new();
        for pack in shelf.list().into_iter().filter(|pack| pack.is_on) {
            match pack.manifest {
                Ok(_) => paths.push(pack.path),
                Err(report) => rejects.push(Reject { path: pack.path, report }),
            }
        }
        if let Ok(loaded) = load(&self.storage, &paths) {
            return Ok((loaded, Troubles { rejects, notice }));
        }
        let mut kept = Vec::new();
        for path in paths {
            match load(&self.storage, kept.iter().chain([&path])) {
                Ok(_) => kept.push(path),
                Err(report) => rejects.push(Reject { path, report: report.to_string() }),
            }
        }
        Ok((load(&self.storage, &kept)?, Troubles { rejects, notice }))
    }

    /// Every pack and folder that is at hand, on or off. Those on the shelf come first, the last
    /// written before the rest, since earlier releases played that one of any two with one id.
    pub(super) fn sources(&self) -> Vec<Source> {
        let mut packs = self.shelf.as_ref().map(Shelf::list).unwrap_or_default();
        let written = |pack: &Installed| self.storage.metadata(&pack.path).ok()?.modified;
        packs.sort_by_cached_key(|pack| Reverse(written(pack)));
        packs.extend(self.given.iter().map(|path| Installed::at(&self.storage, path.clone())));
        let source = |pack: Installed| match pack.pack_name() {
            Some(name) => Source::Pack(name, pack.path),
            None => Source::Folder(pack.path),
        };
        packs.into_iter().map(source).collect()
    }

    fn shelf_in_use(&self) -> Option<&Shelf> {
        if self.given.is_empty() { self.shelf.as_ref() } else { None }
    }
}
