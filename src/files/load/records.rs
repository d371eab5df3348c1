//! The data files as they are written. Doc comments here are what a tuner's editor shows.

#![expect(
    dead_code,
    reason = "most of these are only the source of a schema, which guides the reader"
)]

use std::collections::BTreeMap;

use schemars::transform::transform_subschemas;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::rules::content::{
    BonusKind, BuildingKind, Challenge, EnemyId, EnemyKind, GoalType, LevelId, LevelTrigger,
    MOST_ACTORS, MOST_TRIGGERS, MonsterStats, Monument, MonumentId, Mutation, MutationId, NodeId,
    Phase, Plan, Roar, Rules, Sky, Species, Style, StyleId, Terms, Trick, Upgrade, WorldId,
};
use crate::rules::units::Seconds;

/// The levels of Polterex.
#[derive(JsonSchema)]
pub(crate) struct Levels {
    /// A record for each level, in any order.
    #[schemars(length(min = 1, max = 10_000))]
    pub levels: Vec<LevelRecord>,
}

/// A city, and what the monster must do there.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(extend(
    "if" = {"required": ["map"]},
    "else" = {"required": ["size", "density", "level", "connections"]},
))]
pub(crate) struct LevelRecord {
    /// The level's number, which nodes call it by.
    pub id: LevelId,
    /// What the game calls it.
    #[schemars(length(min = 1, max = 80))]
    pub name: Option<String>,
    pub r#type: GoalType,
    /// The id of a style in styles.json.
    pub style: StyleId,
    /// The shape of the city; `grid` if left out.
    pub plan: Option<Plan>,
    /// The side of the city, in tiles.
    #[schemars(range(min = 8, max = 1024))]
    pub size: Option<u32>,
    /// The number of rows, if the city is not square. `size` is then the number of columns.
    #[schemars(range(min = 8, max = 1024))]
    pub length: Option<u32>,
    /// Higher packs the roads closer.
    #[schemars(range(min = 1, max = 10))]
    pub density: Option<u32>,
    /// Higher gives more tall buildings.
    #[schemars(range(min = 1, max = 10))]
    pub level: Option<u32>,
    /// How many roads touch the edge, at most `size`. Enemies spawn there.
    #[schemars(range(min = 1, max = 1024))]
    pub connections: Option<u32>,
    /// Fixes the city. Without it the city is new on every visit.
    pub seed: Option<u64>,
    /// The most of the city that is park, in percent, in place of the style's.
    #[schemars(range(max = 20))]
    pub parks: Option<u8>,
    /// The most of the city that is plaza, in percent, in place of the style's.
    #[schemars(range(max = 20))]
    pub plazas: Option<u8>,
    /// The width of a river in tiles, or 0 for none, in place of the style's.
    #[schemars(range(max = 16))]
    pub river: Option<u8>,
    /// Lone towers of size 7, whatever the `level` dial.
    #[schemars(range(min = 0, max = 200))]
    pub towers: Option<u8>,
    /// Fuel depots, which explode.
    #[schemars(range(min = 0, max = 200))]
    pub depots: Option<u8>,
    /// Barracks, which send out enemies.
    #[schemars(range(min = 0, max = 200))]
    pub barracks: Option<u8>,
    /// Radars, which call in aircraft.
    #[schemars(range(min = 0, max = 200))]
    pub radars: Option<u8>,
    /// Power plants, each of which keeps up a ghost fence.
    #[schemars(range(min = 0, max = 200))]
    pub plants: Option<u8>,
    /// Landmarks, which type 4 must fell and type 8 must spare.
    #[schemars(range(min = 0, max = 200))]
    pub landmarks: Option<u8>,
    /// Ids in monuments.json, for a city with a `plan`. They are targets of type 4 too.
    #[schemars(length(max = 16))]
    pub monuments: Option<Vec<MonumentId>>,
    /// Whether blasts and wrecks start fires, which spread.
    pub fire: Option<bool>,
    /// The destruction at which the monster becomes a giant, and then a titan. One number stops at the giant, and 0 is from the start.
    #[schemars(length(max = 2))]
    pub growth: Option<Vec<u32>>,
    /// With `growth`, the ids in mutations.json that are on offer. Left out, all are.
    pub mutations: Option<Vec<MutationId>>,
    /// A Tiled map in this folder, a text file of rows, or a PNG of one pixel a tile, to use in place of the generator.
    #[schemars(length(min = 1, max = 255))]
    pub map: Option<String>,
    /// The ids of the kinds in enemies.json that spawn; repeating one weights it.
    pub enemies: Vec<EnemyId>,
    /// Seconds between spawns. It is needed unless `enemies` is empty.
    #[schemars(extend("exclusiveMinimum" = 0))]
    pub spawn_rate: Option<Seconds>,
    #[serde(flatten)]
    pub terms: Terms,
    /// Seconds between pick-ups. Left out, there are none.
    #[schemars(range(min = 1, max = 600))]
    pub pickups: Option<Seconds>,
    /// Seconds until rubble grows back. Left out, it does so only in types 3 and 6.
    #[schemars(range(min = 1, max = 600))]
    pub renew: Option<Seconds>,
    /// Pedestrians at the start. Left out, their number follows the roads.
    #[schemars(range(max = MOST_ACTORS))]
    pub people: Option<u32>,
    /// Cars at the start. Left out, their number follows the roads.
    #[schemars(range(max = MOST_ACTORS))]
    pub cars: Option<u32>,
    /// Enemies already in the city at the start.
    #[schemars(range(max = MOST_ACTORS))]
    pub garrison: Option<u32>,
    /// The most enemies alive at once, in place of the number in rules.json.
    #[schemars(range(max = MOST_ACTORS))]
    pub max_enemies: Option<u32>,
    /// A few lines, shown with the level's name.
    #[schemars(length(min = 1, max = 300))]
    pub story: Option<String>,
    /// The level's own light and weather.
    pub sky: Option<Sky>,
    /// What happens in the course of the level.
    #[schemars(length(max = MOST_TRIGGERS))]
    pub events: Option<Vec<LevelTrigger>>,
    /// The level's own third medal, in place of the one for a long combo.
    pub challenge: Option<Challenge>,
    /// The score that earns a B. Left out, it is worked out from the goals and the growth.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub par: Option<u64>,
    /// Any part of rules.json, laid over it for this level. A number may be a factor: {"times": 2}.
    #[serde(default)]
    #[schemars(schema_with = "some_rules")]
    pub rules: Option<Value>,
}

/// The schema of `rules.json`, with nothing required, and with a factor allowed for each number.
fn some_rules(generator: &mut SchemaGenerator) -> Schema {
    let mut schema = <Option<RulesRecord>>::json_schema(generator);
    loosen(&mut schema);
    schema
}

fn loosen(schema: &mut Schema) {
    let types = &schema.as_value()["type"];
    let name = types.as_str().or(types[0].as_str());
    if !matches!(name, Some("number" | "integer")) {
        schema.remove("required");
        return transform_subschemas(&mut loosen, schema);
    }
    let about = schema.remove("description");
    let factor = json!({"type": "object", "required": ["times"], "properties": {"times": {
        "description": "What multiplies the number in rules.json.",
        "type": "number", "minimum": 0, "maximum": 1000,
    }}});
    *schema = json_schema!({"anyOf": [schema, factor]});
    if let Some(about) = about {
        schema.insert("description".into(), about);
    }
}

/// The world maps of Polterex.
#[derive(JsonSchema)]
pub(crate) struct Nodes {
    /// A record for each node of each world, in any order.
    #[schemars(length(min = 1, max = 50_000))]
    pub nodes: Vec<NodeRecord>,
}

/// A stop on a world map, or a bend in a path.
#[derive(JsonSchema)]
pub(crate) struct NodeRecord {
    /// The world map that the node is on.
    pub world: WorldId,
    /// Unique within its world.
    pub id: NodeId,
    /// Beating this node finishes the world.
    pub boss: Option<bool>,
    /// A level's id, or -1 for a tunnel, a bonus or a pass-through node.
    pub level: IdOrNone,
    /// Node ids in the same world for UP, DOWN, LEFT and RIGHT; -1 for none.
    pub neighbors: [IdOrNone; 4],
    /// The column on the map's grid.
    #[schemars(range(min = -1_000_000, max = 1_000_000))]
    pub x: i32,
    /// The row on the map's grid, counting downward.
    #[schemars(range(min = -1_000_000, max = 1_000_000))]
    pub y: i32,
    /// Marks its level as optional and hard.
    pub hard: Option<bool>,
    /// Hides this stop and its paths until the player presses the way to it.
    pub secret: Option<bool>,
    /// Makes a node with no level a tunnel's mouth: the node at the other end, which names this.
    pub tunnel: Option<NodeId>,
    /// Makes a node with no level a bonus stop, with this game.
    pub bonus: Option<BonusKind>,
    /// Bars a pass-through node until the level node with this id, its fort, is beaten.
    pub gate: Option<NodeId>,
    /// Carries the paths on each side of a pass-through node over water.
    pub bridge: Option<bool>,
    /// The level of the fight with a patrol that starts on this stop. A world has at most one.
    pub patrol: Option<LevelId>,
    /// The stops that the patrol goes on to and then back by, each one walk from the last.
    #[schemars(length(min = 1, max = 1000))]
    pub route: Option<Vec<NodeId>>,
}

/// An id, or -1 for none.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct IdOrNone(#[schemars(range(min = -1, max = u32::MAX))] i64);

impl IdOrNone {
    pub(crate) fn id(self) -> Option<u32> {
        self.0.try_into().ok()
    }
}

/// The name and look of each world of Polterex.
#[derive(JsonSchema)]
pub(crate) struct Worlds {
    /// A world that has no record is called by its number, and looks like its first level.
    pub worlds: Vec<WorldRecord>,
}

/// The name and look of a world map.
#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct WorldRecord {
    /// The number that nodes give as their `world`.
    pub id: WorldId,
    /// What the game calls it.
    #[schemars(length(min = 1, max = 80))]
    pub name: String,
    /// The id of a style in styles.json.
    pub style: StyleId,
}

/// The numbers of the rules that all levels share.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RulesRecord {
    /// The ghost.
    pub monster: MonsterStats,
    /// Its roar.
    pub roar: Roar,
    /// Its dash.
    pub phase: Phase,
    #[serde(flatten)]
    pub rules: Rules,
}

/// What the buildings of Polterex give when they fall.
#[derive(JsonSchema)]
pub(crate) struct Buildings {
    /// A record for each size from 1 to 7, in any order.
    pub buildings: [BuildingKind; 7],
}

/// The enemies of Polterex.
#[derive(JsonSchema)]
pub(crate) struct Enemies {
    /// A record for each kind, in any order.
    pub enemies: Vec<EnemyKind>,
}

/// The monsters of Polterex.
#[derive(JsonSchema)]
pub(crate) struct Monsters {
    /// A record for each monster, in any order.
    #[schemars(length(min = 1, max = 100))]
    pub monsters: Vec<Species>,
}

/// The monuments of Polterex.
#[derive(JsonSchema)]
pub(crate) struct Monuments {
    /// A record for each monument, in any order.
    #[schemars(length(max = 1000))]
    pub monuments: Vec<Monument>,
}

/// The mutations of Polterex.
#[derive(JsonSchema)]
pub(crate) struct Mutations {
    /// A record for each mutation, in any order.
    #[schemars(length(max = 1000))]
    pub mutations: Vec<Mutation>,
}

/// The tricks of Polterex.
#[derive(JsonSchema)]
pub(crate) struct Tricks {
    /// A record for each trick, in any order.
    #[schemars(length(max = 200))]
    pub tricks: Vec<Trick>,
}

/// The looks that a city of Polterex can have.
#[derive(JsonSchema)]
pub(crate) struct Styles {
    /// A record for each style, in any order.
    #[schemars(length(min = 1))]
    pub styles: Vec<Style>,
}

/// What the fossils of Polterex buy.
#[derive(JsonSchema)]
pub(crate) struct Upgrades {
    /// A record for each upgrade, in any order.
    #[schemars(length(max = 100))]
    pub upgrades: Vec<Upgrade>,
}

/// The words of the crossword in Polterex.
#[derive(JsonSchema)]
pub(crate) struct Words {
    /// In any order. A few hundred are enough for seven blocks.
    #[schemars(length(max = 10_000))]
    pub words: Vec<WordRecord>,
}

#[derive(JsonSchema)]
pub(crate) struct WordRecord {
    /// Six letters, in either case.
    pub word: String,
    /// Words that have the same clue answer it alike.
    #[schemars(length(min = 1, max = 80))]
    pub clue: String,
}

/// All that the players of Polterex read.
#[derive(JsonSchema)]
pub(crate) struct Lines {
    /// The language of these lines, as a tag such as "pl" or "pt-BR". It says which form each number takes.
    #[schemars(length(min = 2, max = 35))]
    pub language: Option<String>,
    /// Each line by its key. One that is left out stays as it is built in.
    pub text: Option<BTreeMap<String, Line>>,
    /// Names and lines of the other data files, each with what to show in its place.
    pub phrases: Option<BTreeMap<String, Line>>,
}

/// The game fills in its blanks, such as {count}.
#[derive(JsonSchema)]
pub(crate) struct Line(#[schemars(length(max = 400))] pub String);
