//! Whose the loaded levels are, and what has been done to their rules. Progress and scores are
//! kept under that.

use std::collections::BTreeMap;
use std::path::PathBuf;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::data_file::DataFile;
use super::foundation::campaign_layer;
use super::layer::Layer;
use super::ledger::{Entry, Ledger};
use super::manifest::PackName;
use super::numbering::{Numbering, Owner};
use crate::rules::campaign::Subject;
use crate::rules::content::LevelId;

const SUBJECTS: [(Subject, DataFile); 4] = [
    (Subject::Level, DataFile::Levels),
    (Subject::World, DataFile::Worlds),
    (Subject::Upgrade, DataFile::Upgrades),
    (Subject::Mutation, DataFile::Mutations),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// It has every record that no add-on has, and lists only those whose number is not their id.
    pub campaign: Share,
    /// The other packs that add anything that can be won, found or bought.
    pub add_ons: Vec<Share>,
    /// A digest of what the other packs do to the campaign's rules.
    mods: Option<u32>,
    /// The same for each level that such a pack adds or changes.
    level_mods: BTreeMap<LevelId, Option<u32>>,
}

/// The records of one source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub source: Source,
    /// Each one's number, by the id that it was written with.
    pub numbers: BTreeMap<(Subject, u32), u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    BuiltIn,
    Folder(PathBuf),
    Pack(PackName, PathBuf),
}

impl Share {
    /// The id that one of the listed records was written with.
    pub(crate) fn id_of(&self, subject: Subject, number: u32) -> Option<u32> {
        let found = self.numbers.iter().find(|&(&(of, _), &it)| of == subject && it == number);
        found.map(|(&(_, id), _)| id)
    }
}

impl Source {
    fn of(layer: &Layer) -> Self {
        let path = layer.bundle.path().to_owned();
        match &layer.manifest {
            Some(manifest) => Self::Pack(manifest.pack_name(), path),
            None => Self::Folder(path),
        }
    }
}

impl Identity {
    /// Of one source that has every record.
    pub(crate) fn of_campaign(source: Source) -> Self {
        Self { campaign: Share { source, ..Share::default() }, ..Self::default() }
    }

    /// Whether the levels of both come from the same sources, in the same order.
    pub(crate) fn has_the_owners_of(&self, other: &Self) -> bool {
        let sources = |it: &Self| it.add_ons.iter().map(|it| it.source.clone()).collect::<Vec<_>>();
        self.campaign == other.campaign && sources(self) == sources(other)
    }

    /// A digest of what mods have done to a level, or with none to the modes.
    pub fn mods(&self, level: Option<LevelId>) -> Option<u32> {
        level.and_then(|level| self.level_mods.get(&level).copied()).unwrap_or(self.mods)
    }

    pub(super) fn find(layers: &[Layer], numbering: &Numbering, ledger: &Ledger) -> Self {
        let top = campaign_layer(layers);
        let others: Vec<usize> = (0..layers.len()).filter(|&index| Some(index) != top).collect();

        let mut numbers = numbers_of(numbering, Owner::Base);
        numbers.extend(top.into_iter().flat_map(|top| numbers_of(numbering, Owner::Pack(top))));
        numbers.retain(|&(_, id), number| *number != id);
        let source = top.map_or(Source::BuiltIn, |top| Source::of(&layers[top]));

        let share = |&index: &usize| Share {
            source: Source::of(&layers[index]),
            numbers: numbers_of(numbering, Owner::Pack(index)),
        };
        let mods: Vec<_> =
            others.iter().filter_map(|&it| Some((it, ledger.entries.get(&it)?))).collect();
        Self {
            campaign: Share { source, numbers },
            add_ons: others.iter().map(share).filter(|it| !it.numbers.is_empty()).collect(),
            mods: digest(mods.iter().filter_map(|(_, entry)| entry.rules)),
            level_mods: level_mods(&mods, numbering),
        }
    }
}

fn numbers_of(numbering: &Numbering, owner: Owner) -> BTreeMap<(Subject, u32), u32> {
    let of_subject = |(subject, file)| {
        numbering.owned(file, owner).map(move |(id, number)| ((subject, id), number))
    };
    SUBJECTS.into_iter().flat_map(of_subject).collect()
}

/// What a level's own pack says is no mod of it.
fn level_mods(mods: &[(usize, &Entry)], numbering: &Numbering) -> BTreeMap<LevelId, Option<u32>> {
    let mut owners: BTreeMap<LevelId, usize> = BTreeMap::new();
    for &(index, _) in mods {
        let owned = numbering.owned(DataFile::Levels, Owner::Pack(index));
        owners.extend(owned.map(|(_, number)| (LevelId(number), index)));
    }
    let mods_of = |level: &LevelId| {
        let others = mods.iter().filter(|(index, _)| owners.get(level) != Some(index));
        let digests = others.flat_map(|(_, it)| [it.rules, it.levels.get(level).copied()]);
        (*level, digest(digests.flatten()))
    };
    mods.iter().flat_map(|(_, entry)| entry.levels.keys()).map(mods_of).collect()
}

fn digest(parts: impl Iterator<Item = u64>) -> Option<u32> {
    let join = |so_far: Option<u64>, part: u64| {
        Some(xxh3_64_with_seed(&part.to_le_bytes(), so_far.unwrap_or(0)))
    };
    parts.fold(None, join).map(|whole| whole as u32)
}
