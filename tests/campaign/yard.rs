//! A place to make packs in, and what a player does with them.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use polterex::internal::content::{LevelId, NodeId, WorldId};
use polterex::internal::game::{Entry, Route, Signal};
use polterex::internal::load::builtin;
use polterex::internal::packs::Shelf;
use serde_json::{Value, json};
use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::campaign::player::BACK;
use crate::campaign::player::{DOWN, FIRE, Player};

pub struct Yard(TempDir);

pub fn start() -> (Player, Yard) {
    (Player::new(builtin()), Yard(TempDir::new().unwrap()))
}

impl Yard {
    /// Each file is named without its `.json`.
    pub fn folder(&self, name: &str, files: Value) -> PathBuf {
        let dir = self.0.path().join(name);
        fs::create_dir_all(&dir).unwrap();
        for (stem, content) in files.as_object().unwrap() {
            fs::write(dir.join(format!("{stem}.json")), content.to_string()).unwrap();
        }
        dir
    }

    /// Of one level, which is called as the folder is.
    pub fn campaign(&self, name: &str, mut manifest: Value) -> PathBuf {
        manifest["replaces"] = json!(["levels"]);
        self.folder(name, json!({"pack": manifest, "levels": {"levels": [short_level(0, name)]}}))
    }

    /// Level 50 in world 5, as the tuning guide has it.
    pub fn add_on(&self, name: &str, manifest: Value) -> PathBuf {
        let node = json!({"world": 5, "id": 0, "level": 50, "neighbors": [-1, -1, -1, -1], "x": 0, "y": 0});
        let levels = json!({"levels": [short_level(50, name)]});
        self.folder(name, json!({"pack": manifest, "levels": levels, "nodes": {"nodes": [node]}}))
    }

    pub fn speed_mod(&self, speed: u32) -> PathBuf {
        let id = format!("speed-{speed}");
        self.folder(&id, json!({"pack": {"id": id}, "rules": {"monster": {"speed": speed}}}))
    }
}

/// It is won in a second.
pub fn short_level(id: u32, name: &str) -> Value {
    json!({
        "id": id, "name": name, "type": 3, "style": 0, "size": 12, "density": 1, "level": 1,
        "connections": 1, "enemies": [], "timeLimit": 1,
    })
}

pub fn zipped(dir: &Path) -> PathBuf {
    let path = dir.with_added_extension("zip");
    let mut zip = ZipWriter::new(File::create(&path).unwrap());
    for file in fs::read_dir(dir).unwrap().map(Result::unwrap) {
        zip.start_file(file.file_name().to_str().unwrap(), SimpleFileOptions::default()).unwrap();
        zip.write_all(&fs::read(file.path()).unwrap()).unwrap();
    }
    zip.finish().unwrap();
    path
}

impl Player {
    pub fn shelf(&self) -> Shelf {
        Shelf::in_profile(self.profile())
    }

    /// It declines any offer to play the pack.
    pub fn drop_zip(&mut self, dir: &Path) -> &'static str {
        self.screens.feed(Signal::DroppedZip(zipped(dir)));
        self.decline_to_play()
    }

    pub fn decline_to_play(&mut self) -> &'static str {
        if self.screen() == "installed" { self.press(&[BACK]) } else { self.screen() }
    }

    /// As a file manager would.
    pub fn copy_to_shelf(&self, dir: &Path, name: &str) {
        fs::create_dir_all(self.shelf().dir()).unwrap();
        fs::copy(zipped(dir), self.shelf().dir().join(name)).unwrap();
    }

    /// Where the level of this name stands, if it is on the map.
    pub fn stand_of(&self, name: &str) -> Option<(LevelId, WorldId, NodeId)> {
        let content = self.content();
        let level = content.levels.values().find(|level| level.title(&content.text) == name)?;
        content.worlds.values().find_map(|world| {
            let node = world.nodes.values().find(|node| node.level == Some(level.id))?;
            Some((level.id, world.id, node.id))
        })
    }

    pub fn win(&mut self, name: &str) {
        let (level, world, node) = self.stand_of(name).unwrap();
        self.reopen_at(|session| {
            Route::Play(session.career().request(level, Entry::Node(world, node)))
        });
        assert_eq!(self.play_out(), "clear");
    }

    /// Whether the map shows it as beaten, with its medal.
    pub fn has_won(&self, name: &str) -> bool {
        let (level, world, node) = self.stand_of(name).unwrap();
        let world = &self.content().worlds[&world];
        let is_beaten = self.progress().has_beaten(world, &world.nodes[&node]);
        assert_eq!(self.progress().medals(level)[0], is_beaten, "the medal of {name}");
        is_beaten
    }

    /// Whether its node's menu leads to a best run, to race or to watch.
    pub fn can_see_a_run_of(&mut self, name: &str) -> bool {
        let (level, world, node) = self.stand_of(name).unwrap();
        self.reopen_at(|session| {
            Route::Rematch(session.career().request(level, Entry::Node(world, node)))
        });
        self.press(&[DOWN, FIRE]) == "play" || self.press(&[DOWN, FIRE]) == "replay"
    }
}
