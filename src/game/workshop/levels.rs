//! Adding a level with its stop, copying one, and removing one.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Edit, Recipe, Workshop};
use crate::files::draft::Address;
use crate::files::load::{DataFile, level_record};
use crate::files::proof;
use crate::rules::content::city::Drawing;
use crate::rules::content::{Form, Level, LevelId, WorldId};
use crate::rules::drafting::{Ink, Stroke, Tool, blank, paths};
use crate::rules::mapgen;
use crate::rules::units::{Extent, Tile};

/// A suggested goal is this share of what the city is sure to hold.
const GOAL_PERCENT: u64 = 60;
const BLANK: Extent = Extent::new(32, 32);

/// What a new level's city starts as.
#[derive(Clone)]
pub(crate) enum Beginning {
    Generated(Recipe),
    Nothing,
    /// A real one, as it would be played.
    Town(Box<Level>),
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
    /// With a stop on that world's map. It can be won as it is.
    pub(crate) fn add_level(&mut self, beginning: Beginning, world: WorldId, seed: u64) -> LevelId {
        let id = LevelId(self.next_id(DataFile::Levels));
        let style =
            self.value(&Address::record(DataFile::Worlds, &[world.0]).key("style")).as_u64();
        let plain = generated_record(id.0, style.unwrap_or(0) as u32, seed);
        self.as_one_step(|this| {
            match beginning {
                Beginning::Generated(recipe) => {
                    this.put_level(id, plain, None);
                    this.retype(id, recipe, seed);
                    this.name_after_boss(id, recipe);
                }
                Beginning::Nothing => {
                    this.put_level(id, plain, Some(hamlet()));
                    this.apply(&this.fitting_goal(id).unwrap_or_default());
                }
                Beginning::Town(level) => this.put_town(id, *level, &plain),
            }
            this.add_stop(id, world);
        });
        id
    }

    /// With a map and a stop of its own.
    pub(crate) fn copy_level(&mut self, original: LevelId, world: WorldId) -> LevelId {
        let id = LevelId(self.next_id(DataFile::Levels));
        let mut record = self.value(&Address::level(original)).clone();
        let drawing = record.get("map").and(self.drawing(original, 0));
        if let Some(fields) = record.as_object_mut() {
            let name =
                fields.get("name").and_then(Value::as_str).map(|name| format!("{name:.73} (copy)"));
            fields.extend(name.map(|name| ("name".to_owned(), name.into())));
            fields.insert("id".into(), id.0.into());
        }
        let world = self.stop_of(original).map_or(world, |(world, _)| world);
        self.as_one_step(|this| {
            let seed = record.get("seed").cloned();
            this.put_level(id, record, drawing);
            this.apply(&[(Address::level(id).key("seed"), seed)]);
            this.add_stop(id, world);
        });
        id
    }

    /// In place of all that it had. With a drawing, that takes the place of any dials.
    pub(super) fn put_level(&mut self, id: LevelId, mut record: Value, drawing: Option<Drawing>) {
        let at = Address::level(id);
        if let Some((drawing, fields)) = drawing.zip(record.as_object_mut()) {
            fields.retain(|key, _| key != "seed" && !super::maps::is_for_the_generator(key));
            fields.insert("map".into(), self.add_map(id, drawing).into());
        }
        let old = self
            .value(&at)
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, _)| record.get(key).is_none());
        let gone: Vec<Edit> = old.map(|(key, _)| (at.key(key), None)).collect();
        self.apply(&[vec![(at, Some(record))], gone].concat());
    }

    fn put_town(&mut self, id: LevelId, level: Level, plain: &Value) {
        let Some(style) = self.seen.styles.iter().find(|style| style.id == level.style) else {
            return;
        };
        let name =
            level.name.as_deref().or(plain["name"].as_str()).map(|name| format!("{name:.80}"));
        let drawing = mapgen::generate(&level.city, 0).drawing();
        let record = level_record(&Level { id, name, ..level }, None, style);
        self.put_level(id, record, Some(drawing));
    }

    fn name_after_boss(&mut self, id: LevelId, recipe: Recipe) {
        let Some(boss) = recipe.target else { return };
        let mut letters = self.tuning.enemy(boss).name.chars();
        let name: String =
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        self.apply(&[(Address::level(id).key("name"), Some(name.into()))]);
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

    /// Those that the pack brings.
    pub(crate) fn own_levels(&self) -> BTreeSet<LevelId> {
        let own = self.draft.bundle();
        let loaded = self.playable();
        let pack =
            loaded.as_ref().and_then(|it| it.packs.iter().rfind(|pack| pack.path == own.path()));
        pack.map(|it| it.levels.clone()).unwrap_or_default()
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

/// Fields, and a few houses by their one road, so that there is something to win.
pub(super) fn hamlet() -> Drawing {
    let middle = BLANK.middle().tile();
    let mut houses = Stroke::new(Ink::Town, Tool::Box, 1, Tile::new(middle.x - 3, middle.y - 2));
    houses.drag_to(Tile::new(middle.x + 3, middle.y + 2));
    houses.laid_on(&blank(BLANK))
}

fn suggested(held: u32) -> (u32, Vec<u32>) {
    let goal = ((u64::from(held) * GOAL_PERCENT / 1000 * 10) as u32).clamp(1, Form::LONGEST_GOAL);
    (goal, Form::ladder(goal))
}
