//! The layers to content: each file is checked against those that it refers to.

use std::collections::BTreeMap;

use super::data_file::DataFile;
use super::report::Problems;
use super::stack::DataStack;
use super::table::Table;
use super::{json, levels, modes, mutations, nodes, text, tuning, upgrades, worlds};
use crate::rules::content::{
    Content, Level, LevelId, Modes, Style, StyleId, Text, Tuning, Upgrade, UpgradeId, World,
    WorldId,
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
    upgrades: Option<BTreeMap<UpgradeId, Upgrade>>,
    modes: Option<Modes>,
}

pub(super) fn assemble(data: &DataStack, problems: &mut Problems) -> Parts {
    let text = text::read(data, problems).unwrap_or_default();
    let monuments = Table::read(data, DataFile::Monuments, problems, json::Item::build);
    let mutations = mutations::read(data, problems);
    let (tuning, enemies) = tuning::read(data, &monuments, &mutations, problems);
    let styles = Table::read(data, DataFile::Styles, problems, json::Item::build);
    let context = levels::Context {
        tuning: tuning.as_ref(),
        enemies: &enemies,
        styles: &styles,
        monuments: &monuments,
        mutations: &mutations,
    };
    let levels = levels::read(data, &context, problems);
    let maps = nodes::read(data, &levels, problems);
    let worlds = worlds::read(data, maps.clone(), &levels, &styles, &text, problems);
    let upgrades = upgrades::read(data, problems);
    let modes = modes::read(data, &enemies, problems);
    Parts { text, tuning, styles, levels, maps, worlds, upgrades, modes }
}

impl Parts {
    pub(super) fn into_content(self) -> Option<Content> {
        Some(Content {
            text: self.text,
            upgrades: self.upgrades?,
            levels: self.levels.into_map(LevelId)?,
            worlds: self.worlds?,
            styles: self.styles.into_map(StyleId)?,
            tuning: self.tuning?,
            modes: self.modes?,
            hometowns: Default::default(),
        })
    }
}
