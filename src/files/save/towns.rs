//! The towns that the player has imported. Each is a Tiled map, so it can be retouched or shared.

use std::fs;
use std::path::{Path, PathBuf};

use image::RgbaImage;

use crate::files::disk::{self, SaveError};
use crate::files::tmx;
use crate::rules::content::city::City;
use crate::rules::content::{TownId, Tuning};

pub(crate) struct TownStore(pub(super) PathBuf);

impl TownStore {
    /// One that is there already is left as it is, since the player may have retouched it.
    pub(crate) fn keep(
        &self,
        city: &City,
        tuning: &Tuning,
        swatches: &RgbaImage,
    ) -> Result<(), SaveError> {
        let name = city.names().town.as_deref().map(disk::slug).unwrap_or_default();
        let path = self.0.join(format!("{name}-{}.tmx", TownId::of(city)));
        if path.exists() {
            return Ok(());
        }
        fs::create_dir_all(&self.0).map_err(SaveError::writing(&self.0))?;
        tmx::save(&path, city, tuning, swatches)
    }

    /// Each town, or why it cannot be played.
    pub(crate) fn all(&self, tuning: &Tuning) -> Vec<Result<City, String>> {
        let files = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let maps = files
            .filter(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("tmx")));
        maps.map(|path| open(&path, tuning).map_err(|cause| format!("{}: {cause}", path.display())))
            .collect()
    }
}

fn open(path: &Path, tuning: &Tuning) -> Result<City, String> {
    City::checked(tmx::read(path, &disk::read, tuning)?.drawing, tuning)
        .map_err(|flaws| flaws[0].to_string())
}
