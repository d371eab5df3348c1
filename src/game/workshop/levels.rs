//! Adding a level with its stop, and removing one.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Edit, Workshop};
use crate::files::draft::Address;
use crate::files::load::DataFile;
use crate::files::proof;
use crate::rules::content::city::City;
use crate::rules::content::{Form, LevelId, WorldId};
use crate::rules::drafting::{blank, paths};
use crate::rules::mapgen;
use crate::rules::units::Extent;

/// A suggested goal is this share of what the city is sure to hold.
const GOAL_PERCENT: u64 = 60;
const BLANK: Extent = Extent::new(32, 32);

/// What a new level's city starts as.
#[derive(Clone)]
pub(crate) enum Beginning {
    Generated,
    Nothing,
    Job,
    Town(Arc<City>),
}

/// A small town that is quickly won.
pub(super) fn generated_record(id: u32, style: u32, seed: u64) -> Value {
    json!({
        "id": id, "name": format!("Level {}", u64::from(id) + 1), "type": 1, "style": style,
        "plan": "town", "size": 32, "density": 4, "level": 3, "connections": 2, "seed": seed,
        "enemies": [0], "spawnRate": 8, "destructGoal": 700, "growth": [150],
    })
}

impl Workshop {
    /// With a stop on that world's map.
    pub(crate) fn add_level(&mut self, beginning: Beginning, world: WorldId, seed: u64) -> LevelId {
        let id = LevelId(self.next_id(DataFile::Levels));
        let style =
            self.value(&Address::record(DataFile::Worlds, &[world.0]).key("style")).as_u64();
        let mut record = generated_record(id.0, style.unwrap_or(0) as u32, seed);
        let drawing = match beginning {
            Beginning::Generated => None,
            Beginning::Nothing => Some(blank(BLANK)),
            Beginning::Job => {
                record = super::jobs::first_record(&record);
                Some(super::jobs::first_map())
            }
            Beginning::Town(city) => {
                if let Some(name) = &city.names().town {
                    record["name"] = format!("{name:.80}").into();
                }
                let held = mapgen::facts_of_city(&city, Some(&self.tuning)).destruction;
                let (goal, growth) = suggested(held.unwrap_or(0));
                record["destructGoal"] = goal.into();
                record["growth"] = growth.into();
                Some(city.drawing())
            }
        };
        if let Some((drawing, fields)) = drawing.zip(record.as_object_mut()) {
            fields.retain(|key, _| key != "seed" && !super::maps::is_for_the_generator(key));
            fields.insert("map".into(), self.add_map(id, drawing).into());
        }
        let mut edits = vec![(Address::level(id), Some(record))];
        let old = self.world(world);
        edits.extend(self.world_edits(&paths::with_stop(&old, id)));
        self.apply(&edits);
        id
    }

    /// With its stops, its proof, and a map that is its alone.
    pub(crate) fn remove_level(&mut self, id: LevelId) {
        let mut edits: Vec<Edit> = vec![(Address::level(id), None)];
        for world in &self.seen.maps {
            let stops = world.nodes.values().filter(|node| node.level == Some(id));
            let left = stops.fold(world.clone(), |world, stop| paths::without(&world, stop.id));
            edits.extend(self.world_edits(&left));
        }
        self.remove_map(id);
        self.draft.write(&proof::file_of(id), None);
        self.apply(&edits);
    }

    /// The destruction that a level's city is sure to hold.
    pub(crate) fn held(&self, id: LevelId) -> Option<u32> {
        mapgen::facts(&self.seen.levels.get(&id)?.city, &self.tuning).destruction
    }

    /// A goal and a `growth` that suit its city.
    pub(crate) fn fitting_goal(&self, id: LevelId) -> Option<Vec<Edit>> {
        let (goal, growth) = suggested(self.held(id)?);
        let level = Address::level(id);
        let growth = (!growth.is_empty()).then(|| growth.into());
        Some(vec![(level.key("destructGoal"), Some(goal.into())), (level.key("growth"), growth)])
    }
}

fn suggested(held: u32) -> (u32, Vec<u32>) {
    let goal = ((u64::from(held) * GOAL_PERCENT / 1000 * 10) as u32).clamp(1, Form::LONGEST_GOAL);
    (goal, Form::ladder(goal))
}
