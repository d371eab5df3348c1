//! Lays a pack's data file over what is below it: records by their ids, and keys one by one.

use std::collections::BTreeMap;

use super::data_file::DataFile;
use super::json::{Change, Item};
use super::numbering::Numbering;
use super::report::{Problem, Problems};
use super::source::Place;

/// What a pack did to one record, or to one key of a file that has no records.
pub(super) struct Edit {
    /// As `check` lists it.
    pub line: String,
    /// Such as "level 3", if it is to a record.
    pub subject: Option<String>,
    /// The record's name, if it has one.
    pub name: Option<String>,
    /// The first key of the record, if it has been taken out.
    pub removed: Option<u32>,
    pub changes: Vec<Change>,
}

/// What a patch is laid with.
pub(super) struct Context<'a> {
    pub file: DataFile,
    pub numbering: &'a Numbering,
    /// The ids of the mutations, all of which a level offers unless it lists some.
    pub mutations: Vec<u32>,
}

pub(super) fn lay(
    context: &Context,
    root: &mut Item,
    mut patch: Item,
    problems: &mut Problems,
) -> Vec<Edit> {
    let file = context.file;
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
            edits = lay_records(context, records, std::mem::take(given), problems);
        }
    }
    let mut changes = Vec::new();
    root.lay(patch, "", &mut changes, problems);
    edits.extend(changes.into_iter().map(|change| Edit {
        line: format!("changes {}", change.path),
        subject: None,
        name: None,
        removed: None,
        changes: vec![change],
    }));
    edits
}

fn lay_records(
    context: &Context,
    records: &mut Vec<Item>,
    given: Vec<Item>,
    problems: &mut Problems,
) -> Vec<Edit> {
    let Context { file, numbering, .. } = *context;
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
        if let Some(first) = seen.insert(key.clone(), at.clone()) {
            let help = "put all that the pack changes of it in one record";
            problems
                .add(Problem::error(&at, format!("{subject} is repeated"), help).repeating(&first));
            continue;
        }
        let removes = record.take_field("remove").and_then(|it| it.value()) == Some(true);
        let removed = removes.then_some(key[0]);
        let like = record.take_field("like").filter(|it| !it.is_null());
        let old = places.get(&key).and_then(|&index| slots[index].as_ref());
        let name = old.unwrap_or(&record).get("name");
        let mut changes = Vec::new();
        let line = match places.get(&key).map(|&index| &mut slots[index]) {
            Some(slot) if removes => {
                let was_at = slot.take().map(|old| old.place);
                changes.push(Change { path: String::new(), at, was_at });
                places.remove(&key);
                format!("removes {subject}")
            }
            None if removes => {
                let message = format!("there is no {subject} to remove");
                problems.warn(&at, message, "check its id");
                continue;
            }
            Some(Some(old)) => {
                old.imply("mutations", &record, &context.mutations);
                old.lay(record, "", &mut changes, problems);
                if changes.is_empty() {
                    continue;
                }
                let paths: Vec<_> = changes.iter().map(|change| change.path.as_str()).collect();
                format!("changes {subject}: {}", paths.join(", "))
            }
            _ => {
                let find = |id: u32| slots[*places.get(&vec![id])?].as_ref();
                let record = match like {
                    Some(like) => copied(context, record, &like, find, problems),
                    None => added(file, record, &subject, problems),
                };
                places.insert(key, slots.len());
                slots.push(Some(record));
                format!("adds {subject}")
            }
        };
        edits.push(Edit { line, subject: Some(subject), name, removed, changes });
    }
    records.extend(slots.into_iter().flatten());
    edits
}

/// One that is not whole was most likely meant for a record that is not there.
fn added(file: DataFile, mut record: Item, subject: &str, problems: &mut Problems) -> Item {
    let lacking = file.keys_lacking(&record);
    if lacking.is_empty() {
        record.settle(problems);
        return record;
    }
    let like = if file.record_keys() == ["id"] { "`like` and one to start from, or " } else { "" };
    let help = format!(
        "`polterex-tune show {}` lists those that are there; to add it, give it {like}the keys that it is missing: `{}`",
        file.stem(),
        lacking.join("`, `")
    );
    let key = file.record_keys().last().copied().unwrap_or_default();
    problems.error(record.place_of(key), format!("there is no {subject} to change"), help);
    Item::wrong(record.place)
}

/// A new record that starts as the one that `like` names.
fn copied<'a>(
    &Context { file, ref mutations, .. }: &Context,
    record: Item,
    like: &Item,
    find: impl Fn(u32) -> Option<&'a Item>,
    problems: &mut Problems,
) -> Item {
    let Some(id) = like.value() else { return Item::wrong(record.place) };
    let Some(mut copy) = find(id).cloned() else {
        let message = format!("there is no {} {id} to be like", file.noun());
        let help = format!("`polterex-tune show {}` lists them", file.stem());
        problems.error(&like.place, message, help);
        return Item::wrong(record.place);
    };
    copy.take_field("since");
    copy.imply("mutations", &record, mutations);
    copy.lay(record, "", &mut Vec::new(), problems);
    copy
}
