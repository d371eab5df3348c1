//! Short forms for the tools and the tests, whose files are on the disk. The game uses none of them:
//! it is given its storage.

use std::path::{Path, PathBuf};

use image::RgbaImage;

use crate::files::bundle::zip;
use crate::files::load::{self, Inspection, Loaded, Manifest, Report};
use crate::files::osm::{self, OsmError};
use crate::files::replay::{ReplayError, ReplayStore};
use crate::files::save::Installed;
use crate::files::save::{Profile, Shelf};
use crate::files::storage::{SaveError, Storage};
use crate::files::tmx;
use crate::game::data;
use crate::game::workshop::{self, Workshop};
use crate::rules::content::Tuning;
use crate::rules::content::city::City;
use crate::rules::hometown::{Hometown, Part};
use crate::rules::matchplay::Replay;
use crate::view::audio::MUSICIAN;

pub fn load(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Loaded, Report> {
    data::load(&Storage::disk(), paths)
}

/// As [`load()`], with each file as it is after layering.
pub fn inspect(paths: &[PathBuf]) -> Result<Inspection, Report> {
    Ok(load::inspect(load::open_all(&Storage::disk(), paths)?, MUSICIAN))
}

pub fn found(dir: &Path) -> Result<(), SaveError> {
    workshop::found(&Storage::disk(), dir)
}

pub fn zip_beside(dir: &Path) -> PathBuf {
    Storage::disk().zip_beside(dir)
}

pub fn import(
    path: &Path,
    part: Part,
    tuning: &Tuning,
    progress: &dyn Fn(f32),
) -> Result<Hometown, OsmError> {
    osm::import(&Storage::disk(), path, part, tuning, progress)
}

pub fn save_map(
    path: &Path,
    city: &City,
    tuning: &Tuning,
    swatches: &RgbaImage,
) -> Result<(), SaveError> {
    tmx::save(&Storage::disk(), path, city, tuning, swatches)
}

impl Profile {
    pub fn at(root: PathBuf) -> Self {
        Self::new(Storage::disk(), root)
    }
}

impl Shelf {
    pub fn in_profile(root: &Path) -> Self {
        Self::new(&Storage::disk(), root)
    }

    pub fn examine(path: &Path) -> Result<(Manifest, Vec<u8>), String> {
        let manifest = Installed::at(&Storage::disk(), path.to_owned()).manifest?;
        Ok((manifest, zip::bytes_of(&Storage::disk(), path).map_err(|cause| cause.to_string())?))
    }
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        Self::read(&Storage::disk(), path)
    }
}

impl ReplayStore {
    pub fn in_folder(profile: &Path) -> Self {
        Self::new(&Storage::disk(), profile)
    }
}

impl Workshop {
    pub fn over(paths: &[PathBuf]) -> Result<Self, Report> {
        Self::open(&Storage::disk(), paths)
    }
}
