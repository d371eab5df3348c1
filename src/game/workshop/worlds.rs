//! A world's map, to and from the records of `nodes.json`.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Beginning, Edit, Recipe, Workshop};
use crate::files::draft::Address;
use crate::files::load::{DataFile, node_record};
use crate::rules::content::{GoalType, LevelId, Node, StyleId, World, WorldId};
use crate::rules::drafting::paths;

impl Workshop {
    /// It has no nodes if there is no such world.
    pub(crate) fn world(&self, id: WorldId) -> World {
        let empty = || World {
            id,
            name: String::new(),
            style: StyleId(0),
            nodes: BTreeMap::new(),
            patrol: None,
        };
        self.seen.maps.iter().find(|world| world.id == id).cloned().unwrap_or_else(empty)
    }

    /// What would make its records give this map. Keys that are as they should be are left alone.
    pub(crate) fn world_edits(&self, new: &World) -> Vec<Edit> {
        let old = self.world(new.id);
        let gone = old.nodes.keys().filter(|id| !new.nodes.contains_key(id));
        let mut edits = Vec::from_iter(gone.map(|&id| (Address::node(new.id, id), None)));
        for node in new.nodes.values() {
            let at = Address::node(new.id, node.id);
            let record = node_record(new.id, node);
            let Some(was) = old.nodes.get(&node.id).map(|it| node_record(new.id, it)) else {
                edits.push((at, Some(record)));
                continue;
            };
            let changed =
                record.as_object().into_iter().flatten().filter(|(key, it)| was[key] != **it);
            edits.extend(changed.map(|(key, value)| (at.key(key), Some(value.clone()))));
            let gone =
                was.as_object().into_iter().flatten().filter(|(key, _)| record[key].is_null());
            edits.extend(gone.map(|(key, _)| (at.key(key), None)));
        }
        edits
    }

    /// World by world as their stops were made, and then those that have none.
    pub(crate) fn levels_in_order(&self) -> Vec<LevelId> {
        let stops = self.stops().filter_map(|(_, node)| node.level);
        let mut levels = self.ids(DataFile::Levels).into_iter().map(LevelId).collect::<Vec<_>>();
        let order: Vec<LevelId> = stops.collect();
        levels.sort_by_key(|id| order.iter().position(|it| it == id).unwrap_or(usize::MAX));
        levels
    }

    /// The first that a level stands on.
    pub(crate) fn stop_of(&self, level: LevelId) -> Option<(WorldId, &Node)> {
        self.stops().find(|(_, node)| node.level == Some(level))
    }

    /// Each takes the other's stop. A boss's still finishes its world, if it may.
    pub(crate) fn swap_levels(&mut self, one: LevelId, other: LevelId) {
        let Some((first, second)) = self.stop_of(one).zip(self.stop_of(other)) else { return };
        let mut edits = Vec::new();
        for ((world, node), (other_world, comer)) in [(first, second), (second, first)] {
            let at = Address::node(world, node.id);
            edits.push((at.key("level"), Some(json!(comer.level))));
            if world == other_world && node.boss != comer.boss && !node.hard && !node.secret {
                edits.push((at.key("boss"), comer.boss.then(|| true.into())));
            }
        }
        self.apply(&edits);
    }

    /// Before any boss's. That of a boss finishes the world, unless another does.
    pub(super) fn add_stop(&mut self, level: LevelId, world: WorldId) {
        let old = self.world(world);
        let mut new = paths::with_stop(&old, level);
        let is_a_boss = self.value(&Address::level(level).key("type")) == GoalType::BOSS.number();
        let boss = old.nodes.values().find(|node| node.boss).map(|node| (node.id, node.level));
        let Some(stop) = new.nodes.values_mut().next_back() else { return };
        stop.boss = is_a_boss && boss.is_none();
        let last = boss.filter(|(id, _)| stop.neighbors.contains(&Some(*id)));
        self.apply(&self.world_edits(&new));
        if let Some((_, Some(boss))) = last {
            self.swap_levels(level, boss);
        }
    }

    fn stops(&self) -> impl Iterator<Item = (WorldId, &Node)> {
        self.seen.maps.iter().flat_map(|world| world.nodes.values().map(|node| (world.id, node)))
    }

    /// With its first level.
    pub(crate) fn add_world(&mut self, seed: u64) -> (WorldId, LevelId) {
        let id = self.seen.maps.last().map_or(0, |last| last.id.0.saturating_add(1));
        let style =
            self.seen.styles.get(id as usize % self.seen.styles.len().max(1)).map(|it| it.id);
        let record =
            json!({"id": id, "name": format!("World {}", u64::from(id) + 1), "style": style});
        self.write(&Address::record(DataFile::Worlds, &[id]), Some(&record));
        self.look();
        (WorldId(id), self.add_level(Beginning::Generated(Recipe::PLAIN), WorldId(id), seed))
    }
}
