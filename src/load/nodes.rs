//! `nodes.json`: the records to a map of nodes for each world.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::folder::{DataFile, Folder, Origin};
use super::json::Item;
use super::paths::{self, Chart};
use super::records::IdOrNone;
use super::report::{Problem, Problems};
use super::table::{Table, some_ids};
use crate::content::{Level, LevelId, Node, NodeId, StyleId, World, WorldId};

/// The records of one world's nodes.
type Records<'a> = BTreeMap<NodeId, &'a Item>;

/// The worlds, as yet without the names and looks that `worlds.json` gives them.
pub fn read(folder: &Folder, levels: &Table<Level>, problems: &mut Problems) -> Vec<World> {
    if folder.origin(DataFile::Nodes) == Origin::Row {
        return vec![row(levels)];
    }
    let root = folder.read(DataFile::Nodes, problems);
    let Some(records) = root.as_ref().and_then(|root| root.field("nodes")?.entries()) else {
        return Vec::new();
    };
    for record in records {
        check_level(record, levels, problems);
    }
    // A tuner can do nothing about built-in levels that a map of their own leaves out.
    if folder.origin(DataFile::Levels) != Origin::BuiltIn {
        warn_of_unused(levels, records, problems);
    }

    let (by_world, complete) = group(records, problems);
    let worlds = by_world.into_iter().map(|(id, records)| {
        let mut doubtful = BTreeSet::new();
        let nodes = records.keys().map(|&id| {
            let (node, is_sure) = node(id, &records, complete, problems);
            doubtful.extend((!is_sure).then_some(id));
            node
        });
        let world = unnamed(id, nodes);
        paths::check(&Chart { world: &world, records: &records, doubtful, complete }, problems);
        world
    });
    worlds.collect()
}

fn unnamed(id: WorldId, nodes: impl Iterator<Item = Node>) -> World {
    let nodes = nodes.map(|node| (node.id, node)).collect();
    World { id, name: format!("World {}", id.0), style: StyleId(0), nodes, patrol: None }
}

/// World 0, with the levels from left to right in order of id. Each node has its level's id, so
/// that progress holds when a level is put in between.
fn row(levels: &Table<Level>) -> World {
    let ids: Vec<NodeId> = levels.rows().map(|(id, _)| NodeId(id)).collect();
    let nodes = ids.iter().enumerate().map(|(column, &id)| Node {
        id,
        level: Some(LevelId(id.0)),
        site: None,
        boss: false,
        hard: false,
        secret: false,
        neighbors: [None, None, ids[..column].last().copied(), ids.get(column + 1).copied()],
        cell: [column as i32, 0],
    });
    unnamed(WorldId(0), nodes)
}

/// Also tells whether every record said which node it is.
fn group<'a>(
    records: &'a [Item],
    problems: &mut Problems,
) -> (BTreeMap<WorldId, Records<'a>>, bool) {
    let mut by_world: BTreeMap<WorldId, Records> = BTreeMap::new();
    let mut complete = true;
    for record in records {
        let Some((world, id)) = record.get::<WorldId>("world").zip(record.get("id")) else {
            complete = false;
            continue;
        };
        match by_world.entry(world).or_default().entry(id) {
            Entry::Vacant(free) => drop(free.insert(record)),
            Entry::Occupied(taken) => {
                let message = format!("node {} is repeated in world {}", id.0, world.0);
                let help = "give each node of a world its own `id`";
                let problem = Problem::error(record.place_of("id"), message, help);
                problems.add(problem.repeating(taken.get().place_of("id")));
            }
        }
    }
    (by_world, complete)
}

/// `Some(None)` for a pass-through node, and `None` if the field is wrong.
fn level_of(record: &Item) -> Option<Option<u32>> {
    record.get("level").map(IdOrNone::id)
}

fn check_level(record: &Item, levels: &Table<Level>, problems: &mut Problems) {
    if let Some(level) = record.field("level") {
        levels.follow(level, problems);
    }
    if level_of(record) == Some(None) && record.get("boss") == Some(true) {
        let help = "give the node a level, or remove `boss`";
        problems.add(Problem::error(
            record.place_of("boss"),
            "a pass-through node cannot be a boss",
            help,
        ));
    }
}

fn warn_of_unused(levels: &Table<Level>, records: &[Item], problems: &mut Problems) {
    let Some(used) = records.iter().map(level_of).collect::<Option<BTreeSet<_>>>() else { return };
    for (id, row) in levels.rows().filter(|&(id, _)| !used.contains(&Some(id))) {
        let help = "give it a node in nodes.json; until then only --id plays it";
        problems.add(Problem::warning(&row.place, format!("no node uses level {id}"), help));
    }
}

/// A node with whatever is right in its record, and whether that is all that walks depend on.
fn node(id: NodeId, records: &Records, complete: bool, problems: &mut Problems) -> (Node, bool) {
    let record = records[&id];
    let slots = record.field("neighbors").and_then(Item::entries).unwrap_or_default();
    let neighbors: [_; 4] = std::array::from_fn(|index| {
        let slot = slots.get(index)?;
        let Some(neighbor) = slot.value::<IdOrNone>()?.id().map(NodeId) else { return Some(None) };
        let (message, help) = if neighbor == id {
            (format!("node {} is its own neighbour", id.0), "name another node".to_owned())
        } else if records.contains_key(&neighbor) {
            return Some(Some(neighbor));
        } else if complete {
            let known = some_ids(records.keys().map(|id| id.0));
            (
                format!("there is no node {} in this world", neighbor.0),
                format!("it has {known}; name one of those"),
            )
        } else {
            return None;
        };
        problems.add(Problem::error(&slot.place, message, help + ", or write -1 for none"));
        None
    });
    let level = level_of(record);
    let node = Node {
        id,
        // A wrong level is taken to be some level, where walks stop and so meet no further fault.
        level: level.unwrap_or(Some(0)).map(LevelId),
        site: None,
        boss: record.get("boss").unwrap_or(false),
        hard: false,
        secret: false,
        neighbors: neighbors.map(Option::flatten),
        cell: ["x", "y"].map(|key| record.get(key).unwrap_or(0)),
    };
    (node, level.is_some() && neighbors.iter().all(Option::is_some))
}
