//! `nodes.json`: the records to a map of nodes for each world.

mod reader;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use reader::{Reader, Records, level_of};
use serde_json::{Value, json};

use super::data_file::DataFile;
use super::json::Item;
use super::paths::{self, WorldRecords};
use super::report::{Problem, Problems};
use super::source::Place;
use super::stack::{DataStack, Origin};
use super::table::Table;
use crate::rules::content::{Level, LevelId, Node, NodeId, Site, StyleId, World, WorldId};

/// The worlds, as yet without the names and looks that `worlds.json` gives them.
pub(super) fn read(data: &DataStack, levels: &Table<Level>, problems: &mut Problems) -> Vec<World> {
    if data.origin(DataFile::Nodes) == Origin::Row {
        return vec![row(levels.rows().map(|(id, _)| id))];
    }
    let root = data.read(DataFile::Nodes, problems);
    let Some(records) = root.as_ref().and_then(|root| root.field("nodes")?.entries()) else {
        return Vec::new();
    };
    let named = records.iter().flat_map(|record| ["level", "patrol"].map(|key| record.field(key)));
    for level in named.flatten() {
        levels.follow(level, problems);
    }

    let (by_world, complete) = group(records, problems);
    let mut unused = unused_levels(data, levels, records);
    let mut worlds = Vec::new();
    // A pack that adds a world to a row of levels leaves the row as it is.
    if data.is_campaign_a_row() && !by_world.contains_key(&WorldId(0)) && !unused.is_empty() {
        worlds.push(row(unused.drain(..).map(|(id, _)| id)));
    }
    for (id, place) in unused {
        problems.level = Some(LevelId(id));
        let id = data.numbering.written(DataFile::Levels, id);
        let help = "give it a node in nodes.json; until then only --id plays it";
        problems.warn(place, format!("no node uses level {id}"), help);
    }
    problems.level = None;
    let maps = by_world.into_iter().map(|(id, records)| world(id, &records, complete, problems));
    worlds.extend(maps);
    worlds
}

fn world(id: WorldId, records: &Records, mut complete: bool, problems: &mut Problems) -> World {
    problems.world = Some(id);
    let mut reader = Reader { records, complete, problems };
    let mut doubtful = BTreeSet::new();
    let nodes = records.keys().map(|&id| {
        let (node, is_sure) = reader.node(id);
        doubtful.extend((!is_sure).then_some(id));
        // Where a wrong tunnel was meant to lead cannot be known.
        complete &= is_sure || records[&id].field("tunnel").is_none();
        node
    });
    let mut world = unnamed(id, nodes);
    world.patrol = reader.patrol();
    paths::check(&WorldRecords { world: &world, records, doubtful, complete }, problems);
    problems.world = None;
    world
}

fn unnamed(id: WorldId, nodes: impl Iterator<Item = Node>) -> World {
    let nodes = nodes.map(|node| (node.id, node)).collect();
    World { id, name: String::new(), style: StyleId(0), nodes, patrol: None }
}

/// World 0, with the levels from left to right in order of id. Each node has its level's id, so
/// that progress holds when a level is put in between.
fn row(levels: impl Iterator<Item = u32>) -> World {
    let ids: Vec<NodeId> = levels.map(NodeId).collect();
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

/// The `nodes.json` that would give these worlds, if they have only levels and corners.
pub(super) fn written(worlds: &[World]) -> Value {
    let nodes = worlds.iter().flat_map(|it| it.nodes.values().map(|node| node_record(it.id, node)));
    json!({"version": 1, "nodes": nodes.collect::<Value>()})
}

/// All its keys but those of a patrol.
pub(crate) fn node_record(world: WorldId, node: &Node) -> Value {
    let level = node.level.map_or(-1, |id| i64::from(id.0));
    let neighbors = node.neighbors.map(|slot| slot.map_or(-1, |id| i64::from(id.0)));
    let [x, y] = node.cell;
    let mut record = json!({"world": world, "id": node.id, "level": level, "neighbors": neighbors, "x": x, "y": y});
    match node.site {
        Some(Site::Tunnel(exit)) => record["tunnel"] = json!(exit),
        Some(Site::Bonus(kind)) => record["bonus"] = kind.name().into(),
        Some(Site::Gate(fort)) => record["gate"] = json!(fort),
        Some(Site::Bridge) => record["bridge"] = true.into(),
        None => {}
    }
    for (key, is_so) in [("boss", node.boss), ("hard", node.hard), ("secret", node.secret)] {
        if is_so {
            record[key] = true.into();
        }
    }
    record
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

/// A tuner can do nothing about built-in levels that a map of their own leaves out.
fn unused_levels<'a>(
    data: &DataStack,
    levels: &'a Table<Level>,
    records: &[Item],
) -> Vec<(u32, &'a Place)> {
    let patrols = records.iter().filter_map(|record| record.field("patrol"));
    let named = records.iter().map(level_of).chain(patrols.map(|level| level.value().map(Some)));
    let Some(used) = named.collect::<Option<BTreeSet<_>>>() else { return Vec::new() };
    let places = levels.rows().map(|(id, row)| (id, &row.place));
    places.filter(|&(id, at)| !used.contains(&Some(id)) && data.layer_of(at).is_some()).collect()
}
