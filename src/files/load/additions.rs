//! Keeps a tuner's old files whole as the built-in data grows.
//!
//! Their `enemies.json` replaces the built-in one, yet a newer built-in level may name an enemy
//! that it never had. So each built-in record whose `since` is past the file's `version` is added
//! to it. Where the tuner has used that id for a record of their own, the added one takes another,
//! and the built-in files are redirected to that.

use std::collections::{BTreeMap, BTreeSet};

use super::data_file::DataFile;
use super::json::Item;
use crate::rules::content::DataVersion;

/// The keys that lead to ids, through any lists on the way.
type Keys = &'static [&'static str];

/// A file whose records are named by id.
pub(crate) struct Growing {
    pub file: DataFile,
    /// Where each of its own records has such ids.
    within: &'static [Keys],
    pub named_in: &'static [(DataFile, Keys)],
}

pub(crate) const GROWING: &[Growing] = &[
    Growing {
        file: DataFile::Enemies,
        within: &[&["id"], &["attacks", "calls"]],
        named_in: &[
            (DataFile::Levels, &["levels", "enemies"]),
            (DataFile::Levels, &["levels", "target"]),
            (DataFile::Levels, &["levels", "events", "when", "wrecked"]),
            (DataFile::Levels, &["levels", "events", "do", "spawn"]),
            (DataFile::Levels, &["levels", "events", "do", "enemies"]),
            (DataFile::Levels, &["levels", "events", "do", "goal", "target"]),
            (DataFile::Levels, &["levels", "challenge", "when", "wrecked"]),
            (DataFile::Levels, &["levels", "challenge", "unless", "wrecked"]),
            (DataFile::Modes, &["enemies"]),
            (DataFile::Modes, &["trucks"]),
            (DataFile::Modes, &["bosses"]),
        ],
    },
    Growing {
        file: DataFile::Styles,
        within: &[&["id"]],
        named_in: &[
            (DataFile::Levels, &["levels", "style"]),
            (DataFile::Worlds, &["worlds", "style"]),
        ],
    },
];

/// What one of a tuner's files lacks.
pub(crate) struct Additions {
    growing: &'static Growing,
    records: Vec<Item>,
    /// The new id of each whose own was taken.
    moved: BTreeMap<u32, u32>,
}

impl Additions {
    pub(crate) fn find(growing: &'static Growing, theirs: &Item, ours: &Item) -> Self {
        let version: DataVersion = theirs.get("version").unwrap_or_default();
        let [theirs, ours] = [theirs, ours].map(|root| {
            root.field(growing.file.stem()).and_then(Item::entries).unwrap_or_default()
        });
        let is_newer = |record: &&Item| record.get::<DataVersion>("since") > Some(version);
        let mut records: Vec<Item> = ours.iter().filter(is_newer).cloned().collect();

        let taken: BTreeSet<u32> = theirs.iter().filter_map(|record| record.get("id")).collect();
        let clashing =
            records.iter().filter_map(|record| record.get("id")).filter(|id| taken.contains(id));
        let moved = clashing.zip((0..=u32::MAX).rev().filter(|id| !taken.contains(id))).collect();
        for record in &mut records {
            growing.within.iter().for_each(|keys| record.renumber(keys, &moved));
        }
        Self { growing, records, moved }
    }

    /// Adds them to the tuner's file, if `file` is that.
    pub(crate) fn supply(&self, file: DataFile, root: &mut Item) {
        if file == self.growing.file {
            root.extend(file.stem(), &self.records);
        }
    }

    /// Makes a built-in file name them by the ids that they have now.
    pub(crate) fn redirect(&self, file: DataFile, root: &mut Item) {
        for (_, keys) in self.growing.named_in.iter().filter(|(naming, _)| *naming == file) {
            root.renumber(keys, &self.moved);
        }
    }
}
