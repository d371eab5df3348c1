//! What each layer has done to the data, noted as the files are read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde_json::{Map, Value};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::data_file::DataFile;
use super::json::Item;
use super::layer::Layer;
use super::manifest::Manifest;
use super::overlay::Edit;
use super::report::{Problem, Problems};
use super::source::Place;
use super::words::{Phrases, WORDS};
use crate::rules::content::LevelId;

/// Keys besides the words that change how a game looks or sounds, and never how it goes.
const FOR_SHOW: [&str; 9] =
    ["version", "sprites", "music", "icon", "weather", "lamplight", "haze", "coast", "sky"];

/// A pack as it was loaded.
#[derive(Clone, Debug)]
pub struct Pack {
    pub manifest: Manifest,
    pub path: PathBuf,
    pub changes: Vec<PackChange>,
    /// Those that it adds, or changes the play of.
    pub levels: BTreeSet<LevelId>,
    /// The names of the files that it needs.
    pub files: BTreeSet<String>,
}

/// A thing that a pack adds, changes or removes.
#[derive(Clone, Debug)]
pub struct PackChange {
    pub file: String,
    /// As `check` lists it. Its first word says which of those it is.
    pub line: String,
    /// That of the record, if it has one.
    pub name: Option<String>,
}

#[derive(Default)]
pub(super) struct Entry {
    changes: Vec<PackChange>,
    /// A digest of what it says of each level that it adds, or changes the play of.
    pub levels: BTreeMap<LevelId, u64>,
    /// A digest of what it says of the rules.
    pub rules: Option<u64>,
}

#[derive(Default)]
pub(super) struct Ledger {
    /// By the index of their layers.
    pub entries: BTreeMap<usize, Entry>,
    /// Where a pack removed a record.
    removals: BTreeMap<(DataFile, u32), Place>,
    /// Each `sprites` and `music` of a record, with its key.
    pub mentions: Vec<(&'static str, Item)>,
    pub phrases: Phrases,
    /// Whether a plain town stands in for each level that has an error, so that the rest can be played.
    pub has_stand_ins: bool,
    /// The tag that the topmost translation gives.
    pub language: Option<String>,
    /// Of each file that has been read, the ids of its records.
    ids: BTreeMap<DataFile, Vec<u32>>,
    /// Each file as it is after layering, if that has been asked for.
    pub values: Option<BTreeMap<DataFile, Value>>,
}

impl Ledger {
    pub(super) fn keeping_values() -> Self {
        Self { values: Some(BTreeMap::new()), phrases: Phrases::collecting(), ..Self::default() }
    }

    pub(super) fn note(&mut self, layer: usize, file: &str, line: String) {
        self.entries.entry(layer).or_default().changes.push(PackChange {
            file: file.to_owned(),
            line,
            name: None,
        });
    }

    pub(super) fn note_replacing(
        &mut self,
        layers: &[Layer],
        index: usize,
        file: DataFile,
        problems: &mut Problems,
    ) {
        let place = |layer: &Layer| layer.place_of(&layer.files[&file]);
        if let Some(hidden) = layers[..index].iter().rfind(|it| it.files.contains_key(&file)) {
            problems.add(clash(&file.name(), &place(&layers[index]), &place(hidden)));
        }
        if layers.len() > 1 || layers[index].manifest.is_some() {
            self.note(index, &file.name(), "replaces the file".into());
        }
    }

    /// A layer's own file as it was written, and the `numbers` of the levels that do not keep
    /// their ids.
    pub(super) fn note_patch(
        &mut self,
        index: usize,
        file: DataFile,
        root: &Item,
        numbers: &BTreeMap<u32, u32>,
    ) {
        let entry = self.entries.entry(index).or_default();
        match file {
            DataFile::Levels => {
                entry.levels.extend(root.records(file).iter().filter_map(|level| {
                    let id = level.get("id")?;
                    let digest = xxh3_64(essence(level.loosely(), file)?.to_string().as_bytes());
                    Some((LevelId(numbers.get(&id).copied().unwrap_or(id)), digest))
                }))
            }
            DataFile::Nodes
            | DataFile::Worlds
            | DataFile::Contests
            | DataFile::Puzzles
            | DataFile::Hexword
            | DataFile::Text => {}
            _ => {
                let Some(essence) = essence(root.loosely(), file) else { return };
                let seed = entry.rules.unwrap_or(0);
                entry.rules = Some(xxh3_64_with_seed(essence.to_string().as_bytes(), seed));
            }
        }
    }

    pub(super) fn note_edits(
        &mut self,
        layers: &[Layer],
        index: usize,
        file: DataFile,
        edits: Vec<Edit>,
        problems: &mut Problems,
    ) {
        let is_a_patch = |at: &&Place| layers.iter().any(|it| it.holds(at) && !it.replaces(file));
        for edit in edits {
            let noted = PackChange { file: file.name(), line: edit.line, name: edit.name };
            self.entries.entry(index).or_default().changes.push(noted);
            for change in &edit.changes {
                let what = match &edit.subject {
                    Some(subject) if change.path.is_empty() => subject.clone(),
                    Some(subject) => format!("`{}` of {subject}", change.path),
                    None => format!("`{}`", change.path),
                };
                if let Some(was_at) = change.was_at.as_ref().filter(is_a_patch) {
                    problems.add(clash(&what, &change.at, was_at));
                }
                if let Some(id) = edit.removed {
                    self.removals.insert((file, id), change.at.clone());
                }
            }
        }
    }

    pub(super) fn note_result(&mut self, file: DataFile, root: &Item) {
        for record in root.records(file) {
            let keys = ["sprites", "music"].into_iter();
            self.mentions.extend(keys.filter_map(|key| Some((key, record.field(key)?.clone()))));
        }
        self.ids.insert(file, root.records(file).iter().filter_map(|it| it.get("id")).collect());
        if let Some(values) = &mut self.values {
            values.insert(file, root.loosely());
        }
    }

    pub(super) fn ids(&self, file: DataFile) -> Vec<u32> {
        self.ids.get(&file).cloned().unwrap_or_default()
    }

    pub(super) fn removals(&self, file: DataFile) -> BTreeMap<u32, Place> {
        let removals = self.removals.iter().filter(|((of, _), _)| *of == file);
        removals.map(|(&(_, id), place)| (id, place.clone())).collect()
    }

    pub(super) fn packs(&self, layers: &[Layer]) -> Vec<Pack> {
        let packs = layers.iter().enumerate().filter_map(|(index, layer)| {
            let entry = self.entries.get(&index);
            Some(Pack {
                manifest: layer.manifest.clone()?,
                path: layer.bundle.path().to_owned(),
                changes: entry.map(|it| it.changes.clone()).unwrap_or_default(),
                levels: entry.iter().flat_map(|it| it.levels.keys().copied()).collect(),
                files: layer.used_files(),
            })
        });
        packs.collect()
    }
}

/// Two packs have set one thing.
pub(super) fn clash(what: &str, at: &Place, was_at: &Place) -> Problem {
    let message = format!("two packs change {what}, and this one is on top");
    Problem::warning(at, message, "put on top the one that should count").repeating(was_at)
}

/// A file or a record without all that is only for show. Nothing if no more than ids are left.
fn essence(value: Value, file: DataFile) -> Option<Value> {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let matters = |(key, value): &(String, Value)| {
                let has_no_records =
                    key == file.stem() && value.as_array().is_some_and(Vec::is_empty);
                !has_no_records && !WORDS.contains(&&**key) && !FOR_SHOW.contains(&&**key)
            };
            let kept = fields.into_iter().filter(matters);
            let mut kept: Map<_, _> =
                kept.filter_map(|(key, it)| Some((key, essence(it, file)?))).collect();
            kept.sort_keys();
            kept.keys().any(|key| !file.record_keys().contains(&key.as_str())).then(|| kept.into())
        }
        Value::Object(_) => None,
        Value::Array(entries) if !entries.is_empty() => {
            let kept: Vec<_> = entries.into_iter().filter_map(|it| essence(it, file)).collect();
            (!kept.is_empty()).then(|| kept.into())
        }
        other => Some(other),
    }
}
