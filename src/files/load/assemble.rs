//! A whole folder to content: each file is checked against those that it refers to.

use super::data_file::DataFile;
use super::folder::Folder;
use super::report::Problems;
use super::table::Table;
use super::{json, levels, modes, mutations, nodes, text, tuning, upgrades, worlds};
use crate::rules::content::{Content, LevelId, StyleId};

pub(crate) fn assemble(folder: &Folder, problems: &mut Problems) -> Option<Content> {
    let text = text::read(folder, problems).unwrap_or_default();
    let monuments = Table::read(folder, DataFile::Monuments, problems, json::Item::build);
    let mutations = mutations::read(folder, problems);
    let (tuning, enemies) = tuning::read(folder, &monuments, &mutations, problems);
    let styles = Table::read(folder, DataFile::Styles, problems, json::Item::build);
    let context = levels::Context {
        tuning: tuning.as_ref(),
        enemies: &enemies,
        styles: &styles,
        monuments: &monuments,
        mutations: &mutations,
    };
    let levels = levels::read(folder, &context, problems);
    let maps = nodes::read(folder, &levels, problems);
    let worlds = worlds::read(folder, maps, &levels, &styles, &text, problems);
    let upgrades = upgrades::read(folder, problems);
    let modes = modes::read(folder, &enemies, problems);

    Some(Content {
        text,
        upgrades: upgrades?,
        levels: levels.into_map(LevelId)?,
        worlds: worlds?,
        styles: styles.into_map(StyleId)?,
        tuning: tuning?,
        modes: modes?,
        hometowns: Default::default(),
    })
}
