//! `worlds.json`: gives each world its name and look.

use std::collections::{BTreeMap, BTreeSet};

use super::data_file::DataFile;
use super::records::WorldRecord;
use super::report::Problems;
use super::stack::DataStack;
use super::table::Table;
use crate::rules::content::{Level, Style, Text, World, WorldId, say};

pub(super) fn read(
    data: &DataStack,
    unnamed: Vec<World>,
    levels: &Table<Level>,
    styles: &Table<Style>,
    text: &Text,
    problems: &mut Problems,
) -> Option<BTreeMap<WorldId, World>> {
    let with_nodes: BTreeSet<WorldId> = unnamed.iter().map(|world| world.id).collect();
    let records = Table::read(data, DataFile::Worlds, problems, |record, problems| {
        // A tuner's styles need not serve the built-in worlds that their nodes leave out.
        if data.layer_of(&record.place).is_some() || with_nodes.contains(&record.get("id")?) {
            styles.follow(record.field("style")?, problems);
        }
        record.build::<WorldRecord>(problems)
    });

    let named = unnamed.into_iter().map(|mut world| {
        if let Some(record) = records.get(world.id.0) {
            world.name.clone_from(&record.name);
            world.style = record.style;
        } else {
            let number = data.numbering.written(DataFile::Worlds, world.id.0);
            world.name = say!(text, "world.unnamed", number = number);
            let first = world.nodes.values().find_map(|node| node.level)?;
            world.style = levels.get(first.0)?.style;
        }
        Some((world.id, world))
    });
    named.collect()
}
