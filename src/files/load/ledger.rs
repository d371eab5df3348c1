//! What each layer has done to the data, noted as the files are read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::data_file::DataFile;
use super::json::Item;
use super::layer::Layer;
use super::manifest::Manifest;
use super::overlay::{Edit, EditKind};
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
    /// Each thing that it adds, changes or removes, with the file that does so.
    pub changes: Vec<(String, String)>,
    /// Those that it adds, or changes the play of.
    pub levels: BTreeSet<LevelId>,
    /// The names of the files that it needs.
    pub files: BTreeSet<String>,
}

/// What progress and scores are kept under.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// The layers that make the levels and the maps, lowest first. With none they are built in.
    pub campaign: Vec<Author>,
    /// A digest of what the other layers do to the rules.
    pub mods: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Author {
    /// A plain folder has none.
    pub id: Option<String>,
    pub path: PathBuf,
    /// Whether it only adds to the campaign below it, or changes that.
    pub builds_on: bool,
}

#[derive(Clone, Default)]
struct Entry {
    changes: Vec<(String, String)>,
    levels: BTreeSet<LevelId>,
    shapes_campaign: bool,
    rules: Option<u64>,
}

#[derive(Default)]
pub(super) struct Ledger {
    entries: BTreeMap<usize, Entry>,
    /// Where a pack removed a record.
    removals: BTreeMap<(DataFile, u32), Place>,
    /// Each `sprites` and `music` of a record, with its key.
    pub mentions: Vec<(&'static str, Item)>,
    pub phrases: Phrases,
    /// Each file as it is after layering, if that has been asked for.
    pub values: Option<BTreeMap<DataFile, Value>>,
}

impl Ledger {
    pub(super) fn keeping_values() -> Self {
        Self { values: Some(BTreeMap::new()), phrases: Phrases::collecting(), ..Self::default() }
    }

    pub(super) fn note(&mut self, layer: usize, file: &str, line: String) {
        self.entries.entry(layer).or_default().changes.push((file.to_owned(), line));
    }

    pub(super) fn note_replacing(
        &mut self,
        layers: &[Layer],
        index: usize,
        file: DataFile,
        root: &Item,
        problems: &mut Problems,
    ) {
        let path = |layer: &Layer| layer.path_of(&layer.files[&file]);
        let mut hidden = layers[..index].iter().filter(|it| it.files.contains_key(&file));
        if let Some(hidden) = hidden.next_back() {
            let [at, was_at] = [&layers[index], hidden].map(|it| Place::whole(path(it).display()));
            problems.add(clash(&file.name(), &at, &was_at));
        }
        if layers.len() > 1 || layers[index].manifest.is_some() {
            self.note(index, &file.name(), "replaces the file".into());
            self.note_patch(index, file, root);
        }
    }

    /// A layer's own file, before it is laid.
    pub(super) fn note_patch(&mut self, index: usize, file: DataFile, root: &Item) {
        let entry = self.entries.entry(index).or_default();
        let records = root.field(file.stem()).and_then(Item::entries).unwrap_or_default();
        let mut playing = records.iter().filter(|it| essence(it.loosely(), file).is_some());
        match file {
            DataFile::Levels => {
                entry.levels.extend(playing.filter_map(|it| it.get::<LevelId>("id")));
                entry.shapes_campaign |= !entry.levels.is_empty();
            }
            DataFile::Nodes => entry.shapes_campaign |= playing.next().is_some(),
            DataFile::Worlds | DataFile::Text => {}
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
            self.note(index, &file.name(), edit.line());
            for change in &edit.changes {
                let what = match edit.id {
                    Some(_) if change.path.is_empty() => edit.subject.clone(),
                    Some(_) => format!("`{}` of {}", change.path, edit.subject),
                    None => format!("`{}`", change.path),
                };
                if let Some(was_at) = change.was_at.as_ref().filter(is_a_patch) {
                    problems.add(clash(&what, &change.at, was_at));
                }
                if let Some(id) = edit.id.filter(|_| edit.kind == EditKind::Removed) {
                    self.removals.insert((file, id), change.at.clone());
                }
            }
        }
    }

    pub(super) fn note_result(&mut self, file: DataFile, root: &Item) {
        for record in root.field(file.stem()).and_then(Item::entries).unwrap_or_default() {
            let keys = ["sprites", "music"].into_iter();
            self.mentions.extend(keys.filter_map(|key| Some((key, record.field(key)?.clone()))));
        }
        self.values.iter_mut().for_each(|values| drop(values.insert(file, root.loosely())));
    }

    pub(super) fn removals(&self, file: DataFile) -> BTreeMap<u32, Place> {
        let removals = self.removals.iter().filter(|((of, _), _)| *of == file);
        removals.map(|(&(_, id), place)| (id, place.clone())).collect()
    }

    pub(super) fn packs(&self, layers: &[Layer]) -> Vec<Pack> {
        let packs = layers.iter().enumerate().filter_map(|(index, layer)| {
            let Entry { changes, levels, .. } = self.entry(index);
            let path = layer.bundle.path().to_owned();
            let files = layer.used_files();
            Some(Pack { manifest: layer.manifest.clone()?, path, changes, levels, files })
        });
        packs.collect()
    }

    pub(super) fn identity(&self, layers: &[Layer]) -> Identity {
        let floor = layers.iter().rposition(|it| it.replaces(DataFile::Levels)).unwrap_or(0);
        let (mut identity, mut digest) = (Identity::default(), None);
        for (index, layer) in layers.iter().enumerate() {
            let (entry, id) = (self.entry(index), layer.manifest.as_ref().map(|it| it.id.clone()));
            let is_own = id.is_none() || layer.manifest.iter().any(|it| !it.replaces.is_empty());
            if index >= floor && (is_own || entry.shapes_campaign) {
                let path = layer.bundle.path().to_owned();
                identity.campaign.push(Author { id, path, builds_on: !is_own });
            } else if let Some(rules) = entry.rules {
                digest = Some(xxh3_64_with_seed(&rules.to_le_bytes(), digest.unwrap_or(0)));
            }
        }
        Identity { mods: digest.map(|it| it as u32), ..identity }
    }

    fn entry(&self, index: usize) -> Entry {
        self.entries.get(&index).cloned().unwrap_or_default()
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
            let matters = |key: &str| !WORDS.contains(&key) && !FOR_SHOW.contains(&key);
            let kept = fields.into_iter().filter(|(key, _)| matters(key));
            let kept = kept.filter_map(|(key, value)| {
                let is_of_records =
                    key == file.stem() && value.as_array().is_some_and(Vec::is_empty);
                Some((key, essence(value, file).filter(|_| !is_of_records)?))
            });
            let mut kept = serde_json::Map::from_iter(kept);
            kept.sort_keys();
            kept.keys().any(|key| !file.record_keys().contains(&key.as_str())).then(|| kept.into())
        }
        Value::Object(_) => None,
        Value::Array(entries) if !entries.is_empty() => {
            let kept = Vec::from_iter(entries.into_iter().filter_map(|it| essence(it, file)));
            (!kept.is_empty()).then(|| kept.into())
        }
        other => Some(other),
    }
}
