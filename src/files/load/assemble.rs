//! The layers to content: each file is checked against those that it refers to.

use std::collections::BTreeMap;

use super::data_file::DataFile;
use super::json::Item;
use super::numbering::FIRST_GIVEN_NUMBER;
use super::report::Problems;
use super::stack::DataStack;
use super::table::Table;
use super::{levels, modes, nodes, puzzles, text, tuning, worlds};
use crate::rules::content::{
    Content, Contests, Level, LevelId, Modes, Puzzles, Style, StyleId, Text, Tuning, Upgrade,
    UpgradeId, Word, World, WorldId,
};

/// As much of the content as could be made.
pub(super) struct Parts {
    pub text: Text,
    pub tuning: Option<Tuning>,
    pub styles: Table<Style>,
    pub levels: Table<Level>,
    /// The maps, before they are named.
    pub maps: Vec<World>,
    worlds: Option<BTreeMap<WorldId, World>>,
    world_order: Vec<WorldId>,
    upgrades: Table<Upgrade>,
    modes: Option<Modes>,
    contests: Option<Contests>,
    puzzles: Option<(Puzzles, Vec<Word>)>,
}

pub(super) fn assemble(data: &DataStack, problems: &mut Problems) -> Parts {
    let text = text::read(data, problems).unwrap_or_default();
    let monuments = Table::read(data, DataFile::Monuments, problems, Item::build);
    let mutations = Table::read(data, DataFile::Mutations, problems, Item::build);
    let (tuning, enemies) = tuning::read(data, &monuments, &mutations, problems);
    let styles = Table::read(data, DataFile::Styles, problems, Item::build);
    let context = levels::Context {
        tuning: tuning.as_ref(),
        enemies: &enemies,
        styles: &styles,
        monuments: &monuments,
        mutations: &mutations,
    };
    let mut levels = levels::read(data, &context, problems);
    if data.ledger().has_stand_ins {
        let style = styles.rows().next().map_or(0, |(id, _)| id);
        let unfinished = problems.forgive_levels();
        levels.replace(
            |id| unfinished.contains(&LevelId(id)),
            |id| levels::stand_in(LevelId(id), StyleId(style), &text),
        );
    }
    // A level with no name is called after its id, whatever number it has been given.
    for level in levels.values_mut().filter(|level| level.id.0 >= FIRST_GIVEN_NUMBER) {
        let id = LevelId(data.numbering.written(DataFile::Levels, level.id.0));
        level.name = Some(Level { id, ..level.clone() }.title(&text));
    }
    let maps = nodes::read(data, &levels, problems);
    let worlds = worlds::read(data, maps.clone(), &levels, &styles, &text, problems);
    let world_order = data.numbering.order(DataFile::Worlds).into_iter().map(WorldId).collect();
    let upgrades = upgrades(data, problems);
    let modes = modes::read(data, &enemies, problems);
    let contests = data.read(DataFile::Contests, problems).and_then(|root| root.build(problems));
    let puzzles = puzzles::read(data, problems);
    Parts {
        text,
        tuning,
        styles,
        levels,
        maps,
        worlds,
        world_order,
        upgrades,
        modes,
        contests,
        puzzles,
    }
}

fn upgrades(data: &DataStack, problems: &mut Problems) -> Table<Upgrade> {
    Table::read(data, DataFile::Upgrades, problems, |record, problems| {
        // Needing only lower ids rules out loops.
        let written = |key| Some(data.numbering.written(DataFile::Upgrades, record.get(key)?));
        if let Some((needed, id)) = written("needs").zip(written("id"))
            && needed >= id
        {
            let message = format!("upgrade {id} needs {needed}, which does not come before it");
            problems.error(record.place_of("needs"), message, "give what is needed the lower id");
        }
        record.build(problems)
    })
}

impl Parts {
    pub(super) fn into_content(self) -> Option<Content> {
        let (puzzles, words) = self.puzzles?;
        Some(Content {
            puzzles,
            words,
            text: self.text,
            upgrades: self.upgrades.into_map(UpgradeId)?,
            levels: self.levels.into_map(LevelId)?,
            worlds: self.worlds?,
            world_order: self.world_order,
            styles: self.styles.into_map(StyleId)?,
            tuning: self.tuning?,
            modes: self.modes?,
            contests: self.contests?,
            hometowns: Default::default(),
        })
    }
}
