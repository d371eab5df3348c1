//! Which data files there are, and what each may hold.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use schemars::Schema;
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use super::json::{Item, Shape, schema_of};
use super::records;
use super::schema::for_patches;
use crate::rules::content::Modes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum DataFile {
    Levels,
    Nodes,
    Worlds,
    Styles,
    Rules,
    Buildings,
    Enemies,
    Monsters,
    Monuments,
    Mutations,
    Tricks,
    Upgrades,
    Modes,
    Text,
}

impl DataFile {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> String {
        format!("{}.json", self.stem())
    }

    /// Its name without `.json`, which is also the key of its list of records.
    pub fn stem(self) -> &'static str {
        self.into()
    }

    /// What messages call one of its records.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Buildings => "building size",
            Self::Enemies => "enemy",
            _ => self.stem().trim_end_matches('s'),
        }
    }

    /// The keys that tell its records apart. None if it has no list of records.
    pub(crate) fn record_keys(self) -> &'static [&'static str] {
        match self {
            Self::Rules | Self::Modes | Self::Text => &[],
            Self::Nodes => &["world", "id"],
            Self::Buildings => &["size"],
            _ => &["id"],
        }
    }

    /// What messages call the record that has these values for those keys.
    pub(super) fn subject(self, key: &[u32]) -> String {
        let name = format!("{} {}", self.noun(), key.last().unwrap_or(&0));
        if let [world, _] = key { format!("{name} of world {world}") } else { name }
    }

    pub(crate) fn shape(self) -> Rc<Shape> {
        self.remembered_shape(false)
    }

    /// Of a pack's file that is laid over another.
    pub(super) fn patch_shape(self) -> Rc<Shape> {
        self.remembered_shape(true)
    }

    pub(super) fn patch_schema(self) -> Schema {
        for_patches(self.schema(), self.stem(), self.record_keys())
    }

    /// The editor loads the data after every change, and making the schemas is much of a load.
    fn remembered_shape(self, is_patch: bool) -> Rc<Shape> {
        thread_local!(static SHAPES: RefCell<BTreeMap<(DataFile, bool), Rc<Shape>>> = RefCell::default());
        let make = || {
            Shape::of(if is_patch { self.patch_schema() } else { self.schema() }.as_value()).into()
        };
        SHAPES.with_borrow_mut(|shapes| {
            Rc::clone(shapes.entry((self, is_patch)).or_insert_with(make))
        })
    }

    pub(super) fn schema(self) -> Schema {
        let mut schema = match self {
            Self::Levels => schema_of::<records::Levels>(),
            Self::Nodes => schema_of::<records::Nodes>(),
            Self::Worlds => schema_of::<records::Worlds>(),
            Self::Styles => schema_of::<records::Styles>(),
            Self::Rules => schema_of::<records::RulesRecord>(),
            Self::Buildings => schema_of::<records::Buildings>(),
            Self::Enemies => schema_of::<records::Enemies>(),
            Self::Monsters => schema_of::<records::Monsters>(),
            Self::Monuments => schema_of::<records::Monuments>(),
            Self::Mutations => schema_of::<records::Mutations>(),
            Self::Tricks => schema_of::<records::Tricks>(),
            Self::Upgrades => schema_of::<records::Upgrades>(),
            Self::Text => schema_of::<records::Lines>(),
            Self::Modes => schema_of::<Modes>(),
        };
        let about =
            "The version of the built-in data that the file was written beside; 1 if left out.";
        let version =
            json!({"description": about, "type": "integer", "format": "uint32", "minimum": 1});
        if let Some(keys) = schema.get_mut("properties") {
            keys["version"] = version;
        }
        schema
    }

    /// The one that has this name, with or without its `.json`.
    pub fn called(name: &str) -> Option<Self> {
        Self::named(name).or_else(|| Self::named(&format!("{name}.json")))
    }

    /// The data file that has this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|file| file.name().eq_ignore_ascii_case(name))
    }
}

impl Item {
    /// The records of a data file, unless its list is wrong as a whole.
    pub(super) fn records(&self, file: DataFile) -> &[Self] {
        self.list(file.stem())
    }
}
