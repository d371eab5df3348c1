//! Keeps a tuner's old files whole as the built-in data grows.
//!
//! Their `enemies.json` replaces the built-in one, yet a newer built-in level may name an enemy
//! that it never had. So each built-in record whose `since` is past the file's `version` is added
//! to it. Where the tuner has used that id for a record of their own, the added one takes another,
//! and the built-in files are redirected to that.

use std::collections::{BTreeMap, BTreeSet};

use super::data_file::DataFile;
use super::json::Item;
use super::references::references_in;
use crate::rules::content::DataVersion;

/// The files whose built-in records may have a `since`.
pub(super) const GROWING: [DataFile; 2] = [DataFile::Enemies, DataFile::Styles];

/// What one of a tuner's files lacks.
pub(super) struct Additions {
    file: DataFile,
    records: Vec<Item>,
    /// The new id of each whose own was taken.
    moved: BTreeMap<u32, u32>,
}

impl Additions {
    pub(super) fn find(file: DataFile, theirs: &Item, ours: &Item) -> Self {
        let version: DataVersion = theirs.get("version").unwrap_or_default();
        let is_newer = |record: &&Item| record.get::<DataVersion>("since") > Some(version);
        let mut records: Vec<Item> = ours.records(file).iter().filter(is_newer).cloned().collect();

        let taken: BTreeSet<u32> =
            theirs.records(file).iter().filter_map(|record| record.get("id")).collect();
        let clashing =
            records.iter().filter_map(|record| record.get("id")).filter(|id| taken.contains(id));
        let moved = clashing.zip((0..=u32::MAX).rev().filter(|id| !taken.contains(id))).collect();
        for record in &mut records {
            references_in(file, file).for_each(|keys| record.renumber(&keys[1..], &moved));
        }
        Self { file, records, moved }
    }

    /// Adds them to the tuner's file, if `file` is that.
    pub(super) fn supply(&self, file: DataFile, root: &mut Item) {
        if file == self.file
            && let Some(records) = root.list_mut(file.stem())
        {
            records.extend_from_slice(&self.records);
        }
    }

    /// Makes a built-in file name them by the ids that they have now.
    pub(super) fn redirect(&self, file: DataFile, root: &mut Item) {
        references_in(file, self.file).for_each(|keys| root.renumber(keys, &self.moved));
    }
}
