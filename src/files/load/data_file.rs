//! Which data files there are.

use strum::{IntoStaticStr, VariantArray};

use super::json::Item;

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
    Contests,
    Puzzles,
    Hexword,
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
            Self::Rules
            | Self::Modes
            | Self::Contests
            | Self::Puzzles
            | Self::Hexword
            | Self::Text => &[],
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
