//! What each data file may hold, whole or as a patch.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use schemars::Schema;
use serde_json::json;

use super::data_file::DataFile;
use super::json::{Item, Kind, Shape, schema_of};
use super::records;
use super::references::{NUMBERED, references_in};
use super::schema::{allow_names, for_patches};
use crate::rules::content::{Contests, Modes, Puzzles};

impl DataFile {
    /// The required keys that one of its records does not have.
    pub(super) fn keys_lacking(self, record: &Item) -> Vec<Rc<str>> {
        let shape = self.shape();
        let Kind::Record(keys) = shape.sole_kind() else { return Vec::new() };
        let list = keys.iter().find(|member| *member.key == *self.stem());
        let Some(Kind::List(shapes, _)) = list.map(|it| it.shape.sole_kind()) else {
            return Vec::new();
        };
        let Kind::Record(members) = shapes[0].sole_kind() else { return Vec::new() };
        let required = members.iter().filter(|it| it.required).map(|it| Rc::clone(&it.key));
        let needs_a_city = self == Self::Levels && record.field("map").is_none();
        let keys = required.chain(needs_a_city.then(|| "size".into()));
        keys.filter(|key| record.field(key).is_none()).collect()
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
            Self::Contests => schema_of::<Contests>(),
            Self::Puzzles => schema_of::<Puzzles>(),
            Self::Hexword => schema_of::<records::Words>(),
        };
        let about =
            "The version of the built-in data that the file was written beside; 1 if left out.";
        let version =
            json!({"description": about, "type": "integer", "format": "uint32", "minimum": 1});
        if let Some(keys) = schema.get_mut("properties") {
            keys["version"] = version;
        }
        let mut schema = schema.to_value();
        for named in NUMBERED {
            // In a whole file a record's own id makes it, and names no other.
            for keys in references_in(self, named).filter(|keys| keys.last() != Some(&"id")) {
                allow_names(&mut schema, keys, named.stem());
            }
        }
        schema.try_into().unwrap_or_default()
    }
}
