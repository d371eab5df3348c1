//! The records of a file by id: finds repeated ids, and references to nothing.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::data_file::DataFile;
use super::json::Item;
use super::references::references_in;
use super::report::{Problem, Problems};
use super::source::Place;
use super::stack::DataStack;

pub(super) struct Table<T> {
    file: DataFile,
    rows: BTreeMap<u32, Row<T>>,
    /// Whether every id could be read. If not, an id that is not here may yet be right.
    complete: bool,
    /// Where a pack removed each record that it did.
    removals: BTreeMap<u32, Place>,
}

pub(super) struct Row<T> {
    /// Where its id is.
    pub place: Place,
    /// None if the record has an error.
    pub value: Option<T>,
}

impl<T: Clone> Table<T> {
    /// Makes a value of each record with `build`, and follows the ids by which they name each other.
    pub(super) fn read(
        data: &DataStack,
        file: DataFile,
        problems: &mut Problems,
        mut build: impl FnMut(&Item, &mut Problems) -> Option<T>,
    ) -> Self {
        let key = file.record_keys()[0];
        let root = data.read(file, problems);
        let records = root.as_ref().and_then(|root| root.field(file.stem())?.entries());
        let rows = BTreeMap::new();
        let removals = data.ledger().removals(file);
        let mut table = Self { file, rows, complete: records.is_some(), removals };
        for record in records.unwrap_or_default() {
            problems.level = if file == DataFile::Levels { record.get(key) } else { None };
            let value = if record.is_wrong() { None } else { build(record, problems) };
            let place = record.place_of(key).clone();
            match record.get(key).map(|id| table.rows.entry(id)) {
                Some(Entry::Vacant(free)) => drop(free.insert(Row { place, value })),
                Some(Entry::Occupied(taken)) => {
                    let message = format!("{} {} is repeated", file.noun(), taken.key());
                    let help = format!("give each record its own `{key}`");
                    problems
                        .add(Problem::error(&place, message, help).repeating(&taken.get().place));
                }
                None => table.complete = false,
            }
        }
        problems.level = None;
        for keys in references_in(file, file).filter(|keys| keys[1] != key) {
            for reference in root.iter().flat_map(|root| root.reach(keys)) {
                table.follow(reference, problems);
            }
        }
        table
    }

    /// What `reference` names, reporting an id that no record has.
    pub(super) fn follow(&self, reference: &Item, problems: &mut Problems) -> Option<&T> {
        let id = reference.value()?;
        if let Some(removal) = self.removals.get(&id)
            && !self.rows.contains_key(&id)
        {
            let message = format!("{} {id} is removed here, but is still used", self.file.noun());
            let help = "keep it, or change what uses it too";
            problems.add(
                Problem::error(removal, message, help).beside("it is used here", &reference.place),
            );
        } else if self.complete && !self.rows.contains_key(&id) {
            problems.is_lacking = true;
            let known = format!("{} has {}", self.file.name(), some_ids(self.rows.keys().copied()));
            let message = format!("there is no {} {id}", self.file.noun());
            problems.error(
                &reference.place,
                message,
                known + "; use one of those, or add it there",
            );
        }
        self.get(id)
    }

    pub(super) fn get(&self, id: u32) -> Option<&T> {
        self.rows.get(&id)?.value.as_ref()
    }

    /// Those that are right.
    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.rows.values_mut().filter_map(|row| row.value.as_mut())
    }

    /// Those that are wrong, and those that are picked.
    pub(super) fn replace(
        &mut self,
        is_picked: impl Fn(u32) -> bool,
        new: impl Fn(u32) -> Option<T>,
    ) {
        for (&id, row) in
            self.rows.iter_mut().filter(|(id, row)| row.value.is_none() || is_picked(**id))
        {
            row.value = new(id);
        }
    }

    /// In order of id.
    pub(super) fn rows(&self) -> impl Iterator<Item = (u32, &Row<T>)> {
        self.rows.iter().map(|(&id, row)| (id, row))
    }

    /// Every value in order of id, if all are right.
    pub(super) fn values(&self) -> Option<Vec<T>> {
        self.complete.then(|| self.rows.values().map(|row| row.value.clone()).collect())?
    }

    /// Those that are right, in order of id.
    pub(super) fn sound_values(&self) -> Vec<T> {
        self.rows.values().filter_map(|row| row.value.clone()).collect()
    }

    /// Every value by its id, if all are right.
    pub(super) fn into_map<K: Ord>(self, key: fn(u32) -> K) -> Option<BTreeMap<K, T>> {
        self.rows.into_iter().map(|(id, row)| Some((key(id), row.value?))).collect()
    }
}

/// The first few of some ids, for a message.
pub(super) fn some_ids(ids: impl ExactSizeIterator<Item = u32>) -> String {
    const SHOWN: usize = 12;
    let rest = match ids.len() {
        0 => "none".to_owned(),
        1..=SHOWN => String::new(),
        count => format!(" and {} more", count - SHOWN),
    };
    ids.take(SHOWN).map(|id| id.to_string()).collect::<Vec<_>>().join(", ") + &rest
}
