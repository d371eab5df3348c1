//! A level's city as a drawing, and a drawing as the level's Tiled map.
//!
//! A map is written whole only if it holds nothing that writing would drop, and is otherwise repainted. A tileset that is on
//! disk is never written over, since it may have been repainted, and other maps may use it.

use std::io;
use std::path::Path;

use super::Workshop;
use crate::files::bundle::{Bytes, name_of};
use crate::files::draft::Address;
use crate::files::load::{DataFile, built_in};
use crate::files::tmx;
use crate::rules::content::city::Drawing;
use crate::rules::content::{Dial, Features, LevelId};
use crate::rules::mapgen;
use crate::view::ui::swatches;

/// The endings of the files in which Tiled may name a tileset or its picture.
const TILED_FILES: [&str; 7] = [".tmx", ".tsx", ".tx", ".xml", ".tmj", ".tsj", ".json"];

/// A name and its bytes.
type File = (String, Bytes);

/// A drawing as it is written.
struct MapFiles {
    map: File,
    /// The tileset and its picture.
    tileset: Vec<File>,
}

impl MapFiles {
    fn all(&self) -> Vec<File> {
        self.tileset.iter().chain([&self.map]).cloned().collect()
    }
}

pub(super) fn is_for_the_generator(key: &str) -> bool {
    let dials = Dial::ALL.map(Dial::name).into_iter();
    dials.chain(Features::NAMES).chain(["plan", "length", "monuments"]).any(|it| it == key)
}

impl Workshop {
    /// It may have flaws. Nothing if the level's record or its map cannot be read.
    pub(crate) fn drawing(&self, id: LevelId, seed: u64) -> Option<Drawing> {
        if let Some(level) = self.seen.levels.get(&id) {
            return Some(mapgen::generate(&level.city, seed).drawing());
        }
        self.read_map(&self.map_name(id)?, &[])
    }

    /// Makes it the level's city, in place of any dials. Gives the name of its file if that is new.
    pub(crate) fn draw(&mut self, id: LevelId, drawing: Drawing) -> Option<String> {
        let unshared = self.unshared_map(id);
        let own = unshared.as_ref().filter(|name| self.is_own_work(name));
        let new_name = if let Some(files) = own.and_then(|name| self.files_in_place(name, &drawing))
        {
            self.own_map = files.last().map(|(_, bytes)| bytes.clone());
            self.write_files(files);
            None
        } else if let Some(map) = unshared.and_then(|name| self.repainted(name, &drawing)) {
            self.write_files(vec![map]);
            None
        } else {
            self.add_map(id, drawing)
        };
        let level = Address::level(id);
        let keys = self.value(&level).as_object().into_iter().flat_map(|fields| fields.keys());
        let unused = keys.filter(|key| is_for_the_generator(key)).map(|key| (level.key(key), None));
        let named = new_name.as_deref().map(|name| (level.key("map"), Some(name.into())));
        let edits: Vec<_> = named.into_iter().chain(unused).collect();
        self.apply(&edits);
        new_name
    }

    /// Writes it under a name that neither a map nor a tileset has, and gives that.
    pub(super) fn add_map(&mut self, id: LevelId, drawing: Drawing) -> Option<String> {
        let is_free = |stem: &String| {
            let names = ["tmx", "tsx", "tiles.png"].map(|ending| format!("{stem}.{ending}"));
            names.iter().all(|it| self.draft.read(it).is_none() && !self.draft.is_on_disk(it))
        };
        let numbered = (2..u32::MAX).map(|count| format!("maps/level-{id}-{count}"));
        let stem = [format!("maps/level-{id}")].into_iter().chain(numbered).find(is_free)?;
        let name = format!("{stem}.tmx");
        let files = self.settled_files(&name, drawing)?;
        self.write_files(files.all());
        Some(name)
    }

    /// Only what the editor could write again, and nothing else uses.
    pub(super) fn remove_map(&mut self, id: LevelId) {
        let Some(name) = self.unshared_map(id).filter(|name| self.is_own_work(name)) else {
            return;
        };
        let Some(files) = self.rewritten(&name) else { return };
        self.draft.write(&name, None);
        if self.has_all(&files.tileset) && !self.is_shared(&files.tileset) {
            files.tileset.iter().for_each(|(name, _)| self.draft.write(name, None));
        }
    }

    fn map_name(&self, id: LevelId) -> Option<String> {
        let written = self.value(&Address::level(id).key("map")).as_str()?;
        name_of(Path::new(&written.replace('\\', "/"))).ok()
    }

    /// The level's map, if it is the pack's and no other level uses it.
    fn unshared_map(&self, id: LevelId) -> Option<String> {
        let name = self.map_name(id).filter(|name| self.draft.read(name).is_some())?;
        let levels = self.ids(DataFile::Levels).into_iter().map(LevelId);
        let mut others = levels.filter(|&other| other != id).filter_map(|it| self.map_name(it));
        others.all(|other| other.to_lowercase() != name.to_lowercase()).then_some(name)
    }

    /// Whether a map holds only what the editor writes.
    fn is_own_work(&self, name: &str) -> bool {
        let Some(bytes) = self.draft.read(name) else { return false };
        self.own_map.as_ref() == Some(&bytes)
            || tmx::is_own_work(&bytes) && self.rewritten(name).is_some_and(|it| it.map.1 == bytes)
    }

    fn repainted(&self, name: String, drawing: &Drawing) -> Option<File> {
        let as_read = self.read_map(&name, &self.files(&name, drawing.clone())?.all())?;
        let catalogue = tmx::Catalogue::of(&self.tuning);
        let bytes =
            tmx::repainted(name.as_ref(), &|path| self.fetch(path, &[]), &catalogue, &as_read)?;
        Some((name, bytes.into()))
    }

    /// What to write so that a map shows the drawing. Nothing if its tileset cannot show that.
    fn files_in_place(&self, name: &str, drawing: &Drawing) -> Option<Vec<File>> {
        let files = self.settled_files(name, drawing.clone())?;
        if files.tileset.iter().all(|(name, _)| !self.draft.is_on_disk(name)) {
            return Some(files.all());
        }
        let map_alone = vec![files.map.clone()];
        let will_do = self.has_all(&files.tileset)
            || self.read_map(name, &map_alone)? == self.read_map(name, &files.all())?;
        will_do.then_some(map_alone)
    }

    /// Reading fills in what a drawing leaves out. A map is written as it will be read, so that
    /// writing it again gives the same bytes, and `is_own_work` knows it.
    fn settled_files(&self, name: &str, drawing: Drawing) -> Option<MapFiles> {
        let files = self.files(name, drawing)?;
        match self.read_map(name, &files.all()) {
            Some(as_read) => self.files(name, as_read),
            None => Some(files),
        }
    }

    fn rewritten(&self, name: &str) -> Option<MapFiles> {
        self.files(name, self.read_map(name, &[])?)
    }

    fn files(&self, name: &str, drawing: Drawing) -> Option<MapFiles> {
        let files = tmx::files(Path::new(name), drawing, &self.tuning, &swatches(&self.tuning));
        let named = files.ok()?.into_iter();
        let named = named.map(|(path, bytes)| (path.to_string_lossy().into_owned(), bytes.into()));
        let mut tileset: Vec<File> = named.collect();
        Some(MapFiles { map: tileset.pop()?, tileset })
    }

    /// From the draft, but for the files that stand in for its own.
    fn fetch(&self, path: &Path, stand_ins: &[File]) -> io::Result<Vec<u8>> {
        let name = name_of(path)?;
        let stand_in = stand_ins.iter().find(|it| it.0 == name).map(|it| it.1.clone());
        let bytes = stand_in.or_else(|| self.draft.read(&name));
        let bytes = bytes.map(|it| it.to_vec()).or_else(|| built_in(Path::new(&name)));
        bytes.ok_or(io::Error::from(io::ErrorKind::NotFound))
    }

    fn read_map(&self, name: &str, stand_ins: &[File]) -> Option<Drawing> {
        let fetch = |path: &Path| self.fetch(path, stand_ins);
        let path = Path::new(name);
        let catalogue = tmx::Catalogue::of(&self.tuning);
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt")) {
            return tmx::read_text(&fetch(path).ok()?, &catalogue).ok();
        }
        Some(tmx::read(path, &fetch, &catalogue).ok()?.drawing)
    }

    fn write_files(&mut self, files: Vec<File>) {
        files.into_iter().for_each(|(name, bytes)| self.draft.write(&name, Some(bytes)));
    }

    fn has_all(&self, files: &[File]) -> bool {
        files.iter().all(|(name, bytes)| self.draft.read(name).as_ref() == Some(bytes))
    }

    /// Whether any other file of the pack names one of these, whether or not a level uses it.
    fn is_shared(&self, files: &[File]) -> bool {
        let own: Vec<String> = files.iter().map(|(name, _)| name.to_lowercase()).collect();
        let names = self.draft.bundle().all_names().into_iter().map(|it| it.to_lowercase());
        let others = names.filter(|name| {
            !own.contains(name) && TILED_FILES.iter().any(|ending| name.ends_with(ending))
        });
        others.filter_map(|name| self.draft.read(&name)).any(|bytes| {
            let text = String::from_utf8_lossy(&bytes).to_lowercase().replace("&amp;", "&");
            own.iter().filter_map(|name| name.rsplit('/').next()).any(|name| text.contains(name))
        })
    }
}
