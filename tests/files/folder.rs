//! A data folder for a test to fill, break and load.

use std::fs;
use std::path::{Path, PathBuf};

use polterex::internal::content::{Content, Level, LevelId};
use polterex::internal::load::{Loaded, Report, load, starter_files};
use tempfile::TempDir;

pub const LEVELS: &str = include_str!("../fixtures/classic/levels.json");
pub const NODES: &str = include_str!("../fixtures/classic/nodes.json");

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn classic() -> Self {
        Self::empty().with("levels.json", LEVELS).with("nodes.json", NODES)
    }

    /// The classic levels and nodes, and a copy of each other built-in file.
    pub fn full() -> Self {
        let folder = starter_files().into_iter().fold(Self::empty(), |folder, file| {
            folder.with(file.path.to_str().unwrap(), file.bytes)
        });
        folder.with("levels.json", LEVELS).with("nodes.json", NODES)
    }

    /// With stored copies of the files that hold the numbers, in place of the built-in ones.
    pub fn stored_tuning() -> Self {
        ["rules.json", "buildings.json", "enemies.json"]
            .into_iter()
            .fold(Self::empty(), |folder, name| {
                folder.with(name, fs::read(fixture("init-2").join(name)).unwrap())
            })
    }

    pub fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    /// Replaces the first `old` in a file.
    #[track_caller]
    pub fn editing(self, name: &str, old: &str, new: &str) -> Self {
        let text = self.text(name);
        assert!(text.contains(old), "{name} has no {old}");
        self.with(name, text.replacen(old, new, 1))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn load(&self) -> Result<Loaded, Report> {
        load(Some(self.path()))
    }

    #[track_caller]
    pub fn content(&self) -> Content {
        self.load().unwrap().content
    }

    #[track_caller]
    pub fn first_level(&self) -> Level {
        self.content().levels[&LevelId(0)].clone()
    }

    /// Loading must fail with exactly `count` errors, and say each of the `phrases`.
    #[track_caller]
    pub fn fails(&self, count: usize, phrases: &[&str]) {
        let report = self.load().map(drop).expect_err(phrases[0]);
        assert_eq!(report.errors(), count, "{report}");
        says(&report.to_string(), phrases);
    }

    /// Loading must succeed with one warning, which says each of the `phrases`.
    #[track_caller]
    pub fn warns(&self, phrases: &[&str]) {
        let report = self.load().unwrap().warnings;
        assert_eq!(report.warnings(), 1, "{report}");
        says(&report.to_string(), phrases);
    }
}

/// The classic folder with the first `old` of `levels.json` replaced.
#[track_caller]
pub fn levels_with(old: &str, new: &str) -> Folder {
    Folder::classic().editing("levels.json", old, new)
}

#[track_caller]
pub fn nodes_with(old: &str, new: &str) -> Folder {
    Folder::classic().editing("nodes.json", old, new)
}

/// The classic folder with more fields in level 0.
pub fn level_adding(fields: &str) -> Folder {
    levels_with(r#""id":0,"#, &format!(r#""id":0, {fields},"#))
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[track_caller]
pub fn says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}
