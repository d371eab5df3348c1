//! Lays a pack's data file over what is below it: records by their ids, and keys one by one.

use std::collections::BTreeMap;

use super::data_file::DataFile;
use super::json::{Change, Item};
use super::numbering::Numbering;
use super::report::{Problem, Problems};
use super::source::Place;

/// What a pack did to one record, or to one key of a file that has no records.
pub(super) struct Edit {
    /// Such as "level 3", or "monster.speed".
    pub subject: String,
    /// The record's first key.
    pub id: Option<u32>,
    pub kind: EditKind,
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EditKind {
    Added,
    Changed,
    Removed,
}

impl Edit {
    /// As `check` lists it.
    pub(super) fn line(&self) -> String {
        let paths: Vec<_> = self.changes.iter().map(|change| change.path.as_str()).collect();
        match self.kind {
            EditKind::Added => format!("adds {}", self.subject),
            EditKind::Removed => format!("removes {}", self.subject),
            EditKind::Changed if self.id.is_none() => format!("changes {}", self.subject),
            EditKind::Changed => format!("changes {}: {}", self.subject, paths.join(", ")),
        }
    }
}

pub(super) fn lay(
    file: DataFile,
    root: &mut Item,
    mut patch: Item,
    numbering: &Numbering,
    problems: &mut Problems,
) -> Vec<Edit> {
    patch.take_field("version");
    let mut edits = Vec::new();
    let has_records =
        !file.record_keys().is_empty() && patch.field(file.stem()).is_some_and(|it| !it.is_wrong());
    if has_records
        && let Some(mut given) = patch.take_field(file.stem())
        && let Some(list) = root.field_mut(file.stem())
    {
        list.place = given.place.clone();
        if let Some((records, given)) = list.entries_mut().zip(given.entries_mut()) {
            edits = lay_records(file, records, std::mem::take(given), numbering, problems);
        }
    }
    let mut changes = Vec::new();
    root.lay(patch, "", &mut changes);
    edits.extend(changes.into_iter().map(|change| Edit {
        subject: change.path.clone(),
        id: None,
        kind: EditKind::Changed,
        changes: vec![change],
    }));
    edits
}

fn lay_records(
    file: DataFile,
    records: &mut Vec<Item>,
    given: Vec<Item>,
    numbering: &Numbering,
    problems: &mut Problems,
) -> Vec<Edit> {
    let key_of = |record: &Item| -> Option<Vec<u32>> {
        file.record_keys().iter().map(|key| record.get(key)).collect()
    };
    let mut places: BTreeMap<Vec<u32>, usize> =
        records.iter().enumerate().filter_map(|(index, it)| Some((key_of(it)?, index))).collect();
    let mut slots: Vec<_> = records.drain(..).map(Some).collect();
    let mut edits = Vec::new();
    let mut seen = BTreeMap::<Vec<u32>, Place>::new();
    for mut record in given {
        let at = record.place.clone();
        let Some(key) = key_of(&record) else {
            slots.push(Some(Item::wrong(at)));
            continue;
        };
        let written: Vec<u32> = key.iter().map(|&id| numbering.written(file, id)).collect();
        let subject = file.subject(&written);
        let id = key.first().copied();
        if let Some(first) = seen.insert(key.clone(), at.clone()) {
            let help = "put all that the pack changes of it in one record";
            problems
                .add(Problem::error(&at, format!("{subject} is repeated"), help).repeating(&first));
            continue;
        }
        let removes = record.take_field("remove").and_then(|it| it.value()) == Some(true);
        let like = record.take_field("like").filter(|it| !it.is_null());
        let mut changes = Vec::new();
        let kind = match places.get(&key).map(|&index| &mut slots[index]) {
            Some(slot) if removes => {
                let was_at = slot.take().map(|old| old.place);
                changes.push(Change { path: String::new(), at, was_at });
                places.remove(&key);
                EditKind::Removed
            }
            None if removes => {
                let message = format!("there is no {subject} to remove");
                problems.add(Problem::warning(&at, message, "check its id"));
                continue;
            }
            Some(Some(old)) => {
                old.lay(record, "", &mut changes);
                EditKind::Changed
            }
            _ => {
                let find = |id: u32| slots[*places.get(&vec![id])?].as_ref();
                let record = match like {
                    Some(like) => copied(file, record, &like, find, problems),
                    None => record,
                };
                places.insert(key, slots.len());
                slots.push(Some(record));
                EditKind::Added
            }
        };
        if kind != EditKind::Changed || !changes.is_empty() {
            edits.push(Edit { subject, id, kind, changes });
        }
    }
    records.extend(slots.into_iter().flatten());
    edits
}

/// A new record that starts as the one that `like` names.
fn copied<'a>(
    file: DataFile,
    record: Item,
    like: &Item,
    find: impl Fn(u32) -> Option<&'a Item>,
    problems: &mut Problems,
) -> Item {
    let Some(id) = like.value() else { return Item::wrong(record.place) };
    let Some(mut copy) = find(id).cloned() else {
        let message = format!("there is no {} {id} to be like", file.noun());
        let help = format!("`polterex-tune show {}` lists them", file.stem());
        problems.add(Problem::error(&like.place, message, help));
        return Item::wrong(record.place);
    };
    copy.take_field("since");
    copy.lay(record, "", &mut Vec::new());
    copy
}
