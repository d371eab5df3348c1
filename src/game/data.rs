//! Which data the game plays with: the command line's, or else the packs that are switched on.

use std::path::{Path, PathBuf};

use crate::files::load::{self, Loaded, Report};
use crate::files::save::Shelf;
use crate::view::art;
use crate::view::audio::MUSICIAN;

/// The built-in data, with each folder, zip or pack in turn laid over it.
pub fn load(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Loaded, Report> {
    load::load(load::open_all(paths)?, MUSICIAN)
}

/// As [`load`], with each file as it is after layering.
pub fn inspect(paths: &[PathBuf]) -> Result<load::Inspection, Report> {
    Ok(load::inspect(load::open_all(paths)?, MUSICIAN))
}

/// From now on everything is drawn with the packs' sheets.
pub(crate) fn wear(loaded: &Loaded) {
    art::wear(&loaded.media);
}

#[derive(Clone)]
pub struct DataSource {
    pub given: Vec<PathBuf>,
    pub shelf: Option<Shelf>,
}

/// A pack that is on, but has been left out for its errors.
pub struct Reject {
    pub path: PathBuf,
    pub report: Report,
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
    pub fn load_what_works(&self) -> Result<(Loaded, Vec<Reject>), Report> {
        let paths = self.paths();
        let whole = load(&paths);
        if whole.is_ok() || self.shelf_in_use().is_none() {
            return whole.map(|loaded| (loaded, Vec::new()));
        }
        let (mut kept, mut rejects) = (Vec::new(), Vec::new());
        for path in paths {
            match load(kept.iter().chain([&path])) {
                Ok(_) => kept.push(path),
                Err(report) => rejects.push(Reject { path, report }),
            }
        }
        Ok((load(&kept)?, rejects))
    }

    fn shelf_in_use(&self) -> Option<&Shelf> {
        self.shelf.as_ref().filter(|_| self.given.is_empty())
    }
}
