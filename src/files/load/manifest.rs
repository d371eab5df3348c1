//! `pack.json`: what makes a folder or a zip a pack.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::data_file::DataFile;
use super::json::{self, Item, nearest};
use super::report::Problems;
use crate::files::bundle::{Bundle, MANIFEST};

/// The version of `pack.json`, and of a pack's layout.
pub(crate) const PACK_FORMAT: u32 = 1;

/// A pack of Polterex.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Manifest {
    /// With its author, what it is known by. Never change it once the pack is shared.
    #[schemars(length(min = 1, max = 64))]
    pub id: String,
    /// What the game calls it; its id if left out.
    #[schemars(length(min = 1, max = 80))]
    pub name: Option<String>,
    /// Its own version, such as "1.0".
    pub version: Option<Version>,
    /// Who made it.
    #[schemars(length(min = 1, max = 80))]
    pub author: Option<String>,
    /// A line or two for the Packs screen.
    #[schemars(length(min = 1, max = 300))]
    pub about: Option<String>,
    /// The files that stand in for those below, such as "levels". The rest are laid over them.
    #[serde(default)]
    pub replaces: Vec<String>,
    /// The ids of the packs that it builds on, which are put below it.
    #[serde(default)]
    #[schemars(length(max = 16), inner(length(min = 1, max = 64)))]
    pub requires: Vec<String>,
    /// The version of the format of packs; 1 if left out.
    #[schemars(range(min = 1))]
    pub format: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Version {
    Text(#[schemars(length(min = 1, max = 20))] String),
    Number(serde_json::Number),
}

/// What tells one pack from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PackName {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    pub name: String,
}

impl PackName {
    /// Whether the two are one pack, unless the player says that the names make them two.
    pub(crate) fn is_akin_to(&self, other: &Self) -> bool {
        self.id == other.id && self.author == other.author
    }
}

impl Manifest {
    pub(crate) fn pack_name(&self) -> PackName {
        PackName { id: self.id.clone(), author: self.author.clone(), name: self.title().into() }
    }

    /// The dotted numbers of its version, to compare: 1.10 is past 1.9, and v2 is 2.0.
    pub(crate) fn version_numbers(&self) -> Vec<u128> {
        let version = self.version();
        let from_a_digit = version.trim_start_matches(|it: char| !it.is_ascii_digit());
        let mut pieces = from_a_digit.split(|it: char| !it.is_ascii_digit() && it != '.');
        let dotted = pieces.next().unwrap_or_default();
        let mut numbers: Vec<u128> = dotted.split('.').map_while(|it| it.parse().ok()).collect();
        while numbers.pop_if(|last| *last == 0).is_some() {}
        numbers
    }

    pub fn title(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.id)
    }

    /// Empty if it gives none.
    pub fn version(&self) -> String {
        match &self.version {
            Some(Version::Text(text)) => text.clone(),
            Some(Version::Number(number)) => number.to_string(),
            None => String::new(),
        }
    }

    pub fn replaces(&self, file: DataFile) -> bool {
        self.replaces.iter().any(|name| DataFile::called(name) == Some(file))
    }

    /// Whether its levels stand in for those below.
    pub(crate) fn is_campaign(&self) -> bool {
        self.replaces(DataFile::Levels)
    }

    /// Of a bundle whose data files are those that it `has`.
    pub(super) fn read(
        bundle: &Bundle,
        has: impl Fn(DataFile) -> bool,
        problems: &mut Problems,
    ) -> Option<Self> {
        let root = json::read_in(bundle, MANIFEST, &json::shape_of::<Self>(), problems)?;
        if let Some(format) = root.get::<u32>("format").filter(|&it| it > PACK_FORMAT) {
            let message = format!("the pack is of format {format}, from a newer Polterex");
            problems.error(root.place_of("format"), message, "update Polterex");
            return None;
        }
        for entry in root.list("replaces") {
            check_replaced(entry, &has, problems);
        }
        super::words::warn_of_letters(&root, problems);
        let mut manifest: Self = root.build(problems)?;
        // As a number, 1.10 would be 1.1.
        if let Some(Version::Number(_)) = manifest.version {
            let typed =
                root.place_of("version").span().and_then(|span| root.place.source.text.get(span));
            manifest.version = typed.map(|typed| Version::Text(typed.trim_matches('"').into()));
        }
        Some(manifest)
    }
}

fn check_replaced(entry: &Item, has: impl Fn(DataFile) -> bool, problems: &mut Problems) {
    let Some(name) = entry.text() else { return };
    let Some(file) = DataFile::called(name) else {
        let stems: Vec<_> = DataFile::ALL.iter().map(|file| file.stem()).collect();
        let help = match nearest(name, stems.iter().copied()) {
            Some(stem) => format!("did you mean \"{stem}\"?"),
            None => format!("write one of \"{}\"", stems.join("\", \"")),
        };
        return problems.error(&entry.place, "`replaces` names no data file here", help);
    };
    if !has(file) {
        let message = format!("the pack replaces {}, but has no such file", file.name());
        problems.error(&entry.place, message, "add it, or take this out");
    }
}
