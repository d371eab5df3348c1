//! Where a value is in a pack's JSON files.

use std::rc::Rc;

use serde_json::Value;

use crate::files::bundle::MANIFEST;
use crate::files::load::json::{self, Kind, Shape};
use crate::files::load::{DataFile, Manifest};
use crate::rules::content::{LevelId, NodeId, WorldId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Document {
    Manifest,
    Data(DataFile),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Key(String),
    Index(usize),
    /// The record of a file's own list that has these values for its keys.
    Record(Vec<(&'static str, u32)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub(crate) document: Document,
    pub(crate) steps: Vec<Step>,
}

impl Document {
    pub(super) fn named(name: &str) -> Option<Self> {
        if name == MANIFEST { Some(Self::Manifest) } else { DataFile::named(name).map(Self::Data) }
    }

    pub(crate) fn name(self) -> String {
        if let Self::Data(file) = self { file.name() } else { MANIFEST.into() }
    }

    pub(crate) fn shape(self) -> Rc<Shape> {
        if let Self::Data(file) = self { file.shape() } else { json::shape_of::<Manifest>().into() }
    }
}

impl Step {
    pub(super) fn position_in(&self, entries: &[Value]) -> Option<usize> {
        match self {
            Self::Key(_) => None,
            Self::Index(index) => (*index < entries.len()).then_some(*index),
            Self::Record(keys) => {
                entries.iter().position(|it| keys.iter().all(|&(key, id)| it[key] == id))
            }
        }
    }

    pub(super) fn within<'a>(&self, value: &'a Value) -> &'a Value {
        let entry = || value.get(self.position_in(value.as_array()?)?);
        if let Self::Key(key) = self { &value[key] } else { entry().unwrap_or(&Value::Null) }
    }
}

impl Address {
    pub(crate) const MANIFEST: Self = Self { document: Document::Manifest, steps: Vec::new() };

    /// The whole of a file, or its list if it has records.
    pub(crate) fn file(file: DataFile) -> Self {
        let whole = Self { document: Document::Data(file), steps: Vec::new() };
        if file.record_keys().is_empty() { whole } else { whole.key(file.stem()) }
    }

    pub fn record(file: DataFile, ids: &[u32]) -> Self {
        let keys = file.record_keys().iter().copied().zip(ids.iter().copied());
        Self::file(file).then(Step::Record(keys.collect()))
    }

    pub fn level(id: LevelId) -> Self {
        Self::record(DataFile::Levels, &[id.0])
    }

    pub(crate) fn node(world: WorldId, node: NodeId) -> Self {
        Self::record(DataFile::Nodes, &[world.0, node.0])
    }

    pub fn key(&self, key: &str) -> Self {
        self.then(Step::Key(key.to_owned()))
    }

    pub(crate) fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    pub(crate) fn parent(&self) -> Self {
        Self { steps: self.steps[..self.steps.len().saturating_sub(1)].to_vec(), ..*self }
    }

    /// The last key on the way to it.
    pub(crate) fn name(&self) -> &str {
        let mut steps = self.steps.iter().rev();
        steps.find_map(|it| if let Step::Key(key) = it { Some(&**key) } else { None }).unwrap_or("")
    }

    /// Whether it is in a list that a patch can only replace whole.
    pub(crate) fn is_in_a_list(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Index(_)))
    }

    /// `null` if the file has nothing there.
    pub(crate) fn find<'a>(&self, file: &'a Value) -> &'a Value {
        self.steps.iter().fold(file, |value, step| step.within(value))
    }

    /// What may be there, and whether something must be.
    pub(crate) fn shape<'a>(&self, file: &'a Shape) -> Option<(&'a Shape, bool)> {
        self.steps.iter().try_fold((file, true), |(shape, _), step| {
            match (shape.sole_kind(), step) {
                (Kind::Record(members), Step::Key(key)) => {
                    members.iter().find(|it| *it.key == **key).map(|it| (&it.shape, it.required))
                }
                (Kind::List(shapes, _), Step::Index(_) | Step::Record(_)) => {
                    Some((shapes.first()?, false))
                }
                _ => None,
            }
        })
    }

    /// The keys that tell its records apart, if it is a file's own list.
    pub(super) fn record_keys(&self) -> &'static [&'static str] {
        match (self.document, &self.steps[..]) {
            (Document::Data(file), [Step::Key(key)]) if json::same_word(key, file.stem()) => {
                file.record_keys()
            }
            _ => &[],
        }
    }

    /// The level and the place of the event that it is, if it is one.
    pub(crate) fn as_event(&self) -> Option<(LevelId, usize)> {
        match (self.document, &self.steps[..]) {
            (
                Document::Data(DataFile::Levels),
                [_, Step::Record(ids), Step::Key(key), Step::Index(index)],
            ) if key == "events" => Some((LevelId(ids.first()?.1), *index)),
            _ => None,
        }
    }

    pub(super) fn then(&self, step: Step) -> Self {
        Self { steps: [&self.steps[..], &[step]].concat(), ..*self }
    }
}
