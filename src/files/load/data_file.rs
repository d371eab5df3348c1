//! Which data files there are, and what each may hold.

use schemars::Schema;
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use super::json::schema_of;
use super::records;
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
    pub(super) fn stem(self) -> &'static str {
        self.into()
    }

    /// What messages call one of its records.
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Buildings => "building size",
            Self::Enemies => "enemy",
            _ => self.stem().trim_end_matches('s'),
        }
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

    /// The data file that has this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|file| file.name().eq_ignore_ascii_case(name))
    }
}
