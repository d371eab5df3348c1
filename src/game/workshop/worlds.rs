//! A world's map, to and from the records of `nodes.json`.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Beginning, Edit, Workshop};
use crate::files::draft::Address;
use crate::files::load::{DataFile, node_record};
use crate::rules::content::{LevelId, StyleId, World, WorldId};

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
        }
        edits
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
        (WorldId(id), self.add_level(Beginning::Generated, WorldId(id), seed))
    }
}
