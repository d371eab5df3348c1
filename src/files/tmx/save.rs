//! Saves a map, with its tileset under a name that harms no other file.

use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::references::references;
use super::tileset::{Tileset, picture_path};
use super::write::files_with_tileset;
use crate::files::output::{Destination, Outputs};
use crate::files::storage::{SaveError, Storage, first_name};
use crate::rules::content::Tuning;
use crate::rules::content::city::City;

/// The files that can name a tileset or its picture.
const TILED_FILES: [&str; 4] = ["tmx", "tsx", "tsj", "tx"];

/// Whatever map is at the path is replaced, but no tileset that is not ours.
pub(crate) fn save(
    storage: &Storage,
    path: &Path,
    city: &City,
    tuning: &Tuning,
    swatches: &RgbaImage,
) -> Result<(), SaveError> {
    let map = Destination::plain(storage, path);
    save_to(&map, &Outputs::new(storage, false), city, tuning, swatches).map(drop)
}

/// Gives the path of the tileset.
pub fn save_to(
    map: &Destination,
    outputs: &Outputs,
    city: &City,
    tuning: &Tuning,
    swatches: &RgbaImage,
) -> Result<PathBuf, SaveError> {
    let search = NameSearch { map: map.path(), outputs, tileset: Tileset::of(tuning), swatches };
    let tileset = first_name(&map.path().with_extension("tsx"), |path| search.may_take(path));
    let files = files_with_tileset(map.path(), &tileset, city.drawing(), tuning, swatches);
    let [companions @ .., (_, text)] = files.map_err(SaveError::writing(map.path()))?;
    for (path, bytes) in companions {
        Destination::plain(&outputs.storage, &path).write(&bytes)?;
    }
    map.write(&text)?;
    Ok(tileset)
}

struct NameSearch<'a> {
    map: &'a Path,
    outputs: &'a Outputs,
    /// The one that is to be written, and its picture.
    tileset: Tileset,
    swatches: &'a RgbaImage,
}

impl NameSearch<'_> {
    fn may_take(&self, path: &Path) -> bool {
        let storage = &self.outputs.storage;
        let old = storage.read(path).ok().and_then(|file| self.tileset.relative_in(path, &file));
        let may_replace_tileset =
            || old.as_ref().is_some_and(|old| self.tileset.extends(old) || !self.is_shared(path));
        let picture = picture_path(path);
        let is_our_picture = || {
            let owner = old.as_ref().unwrap_or(&self.tileset);
            let png = storage.read(&picture).unwrap_or_default();
            self.tileset.is_picture_of(owner, &png, self.swatches)
        };
        self.outputs.may_take(path, may_replace_tileset)
            && self.outputs.may_take(&picture, is_our_picture)
    }

    /// Whether this run reads the tileset, or any other file in the folder needs it or its picture.
    fn is_shared(&self, tileset: &Path) -> bool {
        let storage = &self.outputs.storage;
        let real = |path: &Path| storage.canonical(path).ok();
        let pair = [real(tileset), real(&picture_path(tileset))];
        let own = [real(tileset), real(self.map)];
        let folder = tileset.with_file_name(".");
        let needs_it = |file: &PathBuf| {
            let needed = references(&storage.read(file).unwrap_or_default());
            let mut needed = needed.iter().filter_map(|path| real(&folder.join(path)));
            needed.any(|path| pair.contains(&Some(path)))
        };
        let files = storage.list(&folder);
        let mut others = files.filter(|file| is_tiled_file(file) && !own.contains(&real(file)));
        self.outputs.reads(tileset) || others.any(|file| needs_it(&file))
    }
}

fn is_tiled_file(path: &Path) -> bool {
    path.extension().is_some_and(|end| TILED_FILES.iter().any(|it| end.eq_ignore_ascii_case(it)))
}
