//! A level's city as a drawing, and a drawing as the level's Tiled map.

use std::io;
use std::path::Path;

use super::Workshop;
use crate::files::bundle::name_of;
use crate::files::draft::Address;
use crate::files::load::DataFile;
use crate::files::tmx;
use crate::rules::content::city::Drawing;
use crate::rules::content::{Dial, Features, LevelId};
use crate::rules::mapgen;
use crate::view::ui::swatches;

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
        let fetch = |path: &Path| {
            let bytes = self.draft.read(&name_of(path)?).ok_or(io::ErrorKind::NotFound)?;
            Ok(bytes.to_vec())
        };
        Some(tmx::read(Path::new(&self.map_name(id)?), &fetch, &self.tuning).ok()?.drawing)
    }

    /// Makes it the level's city, in place of any dials. Gives the name of its file if that is new.
    pub(crate) fn draw(&mut self, id: LevelId, drawing: Drawing) -> Option<String> {
        let (level, own) = (Address::level(id), self.own_map(id));
        let name = self.write_map(id, own.clone(), drawing);
        let keys = self.value(&level).as_object().into_iter().flat_map(|fields| fields.keys());
        let unused = keys.filter(|key| is_for_the_generator(key)).map(|key| (level.key(key), None));
        let named = own.is_none().then(|| (level.key("map"), Some(name.as_str().into())));
        self.apply(&Vec::from_iter(named.into_iter().chain(unused)));
        own.is_none().then_some(name)
    }

    /// Under this name or else a new one, which it gives.
    pub(super) fn write_map(
        &mut self,
        id: LevelId,
        name: Option<String>,
        drawing: Drawing,
    ) -> String {
        let numbered = (2..u32::MAX).map(|count| format!("maps/level-{id}-{count}.tmx"));
        let mut names = [format!("maps/level-{id}.tmx")].into_iter().chain(numbered);
        let name =
            name.or_else(|| names.find(|it| self.draft.read(it).is_none())).unwrap_or_default();
        // Nothing can go wrong with writing into memory.
        let files = tmx::files(Path::new(&name), drawing, &self.tuning, &swatches(&self.tuning));
        for (path, bytes) in files.into_iter().flatten() {
            self.draft.write(&path.to_string_lossy(), Some(bytes.into()));
        }
        name
    }

    pub(super) fn remove_map(&mut self, id: LevelId) {
        for name in self.own_map(id).iter().map(Path::new) {
            let files = ["tmx", "tsx", "tiles.png"].map(|end| name.with_extension(end));
            files.iter().for_each(|file| self.draft.write(&file.to_string_lossy(), None));
        }
    }

    fn map_name(&self, id: LevelId) -> Option<String> {
        let written = self.value(&Address::level(id).key("map")).as_str()?;
        name_of(Path::new(&written.replace('\\', "/"))).ok()
    }

    /// The level's map, if writing over it would lose nothing: no other level uses it, and no other
    /// program has been at it.
    fn own_map(&self, id: LevelId) -> Option<String> {
        let name = self.map_name(id)?;
        let is_it = |other: Option<String>| other.is_some_and(|it| it.eq_ignore_ascii_case(&name));
        let users =
            self.ids(DataFile::Levels).into_iter().filter(|&it| is_it(self.map_name(LevelId(it))));
        (users.count() == 1 && tmx::is_own_work(&self.draft.read(&name)?)).then_some(name)
    }
}
