//! The towns that the player has imported. Each is a Tiled map, so it can be retouched or shared.

use std::path::{Path, PathBuf};

use image::RgbaImage;

use crate::files::storage::{SaveError, Storage, slug};
use crate::files::tmx::{self, Catalogue};
use crate::rules::content::city::City;
use crate::rules::content::{TownId, Tuning};

/// The ends of the names of a town's files.
const FILES: [&str; 3] = [".tmx", ".tsx", ".tiles.png"];

pub(crate) struct TownStore {
    pub(super) storage: Storage,
    pub(super) dir: PathBuf,
}

impl TownStore {
    /// One that is there already is left as it is, since the player may have retouched it. One
    /// of that name that cannot be opened makes way, to the folder `damaged`.
    pub(crate) fn keep(
        &self,
        city: &City,
        tuning: &Tuning,
        swatches: &RgbaImage,
    ) -> Result<(), SaveError> {
        let name = city.names().town.as_deref().map(slug).unwrap_or_default();
        for map in self.maps() {
            let stem = map.file_stem().unwrap_or_default().to_string_lossy();
            let is_namesake = stem.rsplit_once('-').is_some_and(|(town, _)| town == name);
            if is_namesake && open(&self.storage, &map, tuning).is_err() {
                self.set_aside(&stem)?;
            }
        }
        let path = self.dir.join(format!("{name}-{}.tmx", TownId::of(city)));
        if self.storage.exists(&path) {
            return Ok(());
        }
        self.storage.create_folder(&self.dir)?;
        tmx::save(&self.storage, &path, city, tuning, swatches)
    }

    /// Each town, or why it cannot be played.
    pub(crate) fn all(&self, tuning: &Tuning) -> Vec<Result<City, String>> {
        let opened = |map: PathBuf| {
            open(&self.storage, &map, tuning).map_err(|it| format!("{}: {it}", map.display()))
        };
        self.maps().into_iter().map(opened).collect()
    }

    fn maps(&self) -> Vec<PathBuf> {
        let is_map =
            |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx"));
        self.storage.list(&self.dir).filter(is_map).collect()
    }

    fn set_aside(&self, stem: &str) -> Result<(), SaveError> {
        let aside = self.storage.unused_path(&self.dir.join("damaged"), stem, "");
        for name in FILES.map(|end| format!("{stem}{end}")) {
            let file = self.dir.join(&name);
            if self.storage.exists(&file) {
                self.storage
                    .rename(&file, &aside.join(&name))
                    .map_err(SaveError::writing(&file))?;
            }
        }
        Ok(())
    }
}

fn open(storage: &Storage, path: &Path, tuning: &Tuning) -> Result<City, String> {
    let drawing = tmx::read(path, &|path| storage.read(path), &Catalogue::lenient(tuning))?.drawing;
    City::checked(drawing, tuning).map_err(|flaws| flaws[0].to_string())
}
