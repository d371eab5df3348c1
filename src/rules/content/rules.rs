//! The numbers of the monster and of the crowds: `rules.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bonus::BonusRules;
use super::difficulty::Difficulties;
use super::special::{Pickups, Specials};
use crate::rules::units::Seconds;

/// The numbers of the rules that all levels share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rules {
    /// The ghost.
    pub monster: MonsterStats,
    /// Its roar.
    pub roar: Roar,
    /// Its dash.
    pub phase: Phase,
    /// How quick destruction multiplies the score.
    pub combo: Combo,
    /// Pedestrians.
    pub people: People,
    /// Traffic.
    pub cars: Cars,
    /// What all enemies share.
    pub army: Army,
    /// Seconds that a toppling tower takes to land.
    #[serde(rename = "toppleTime")]
    #[schemars(range(min = 0.1, max = 5))]
    pub topple_time: Seconds,
    /// Seconds until rubble grows back in a survival or boss level that does not give `renew`.
    #[schemars(range(min = 1, max = 600))]
    pub renew: Seconds,
    /// The buildings that do things.
    pub specials: Specials,
    /// The timed boosts.
    pub pickups: Pickups,
    /// The two bonus stops.
    pub bonus: BonusRules,
    /// What the second and third medals ask. The first is for winning.
    pub medals: Medals,
    /// What earns the fossils that buy upgrades. Each is paid once.
    pub fossils: Fossils,
    /// How easy and hard differ from normal.
    pub difficulties: Difficulties,
    /// Two ghosts in one city.
    #[serde(rename = "company")]
    pub coop: Coop,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MonsterStats {
    /// Its energy at the start, and the most that it can hold.
    #[schemars(range(min = 1, max = 10_000))]
    pub energy: f32,
    /// Energy lost each second.
    #[schemars(range(min = 0, max = 1000))]
    pub drain: f32,
    /// Tiles a second.
    #[schemars(range(min = 0.5, max = 12))]
    pub speed: f32,
    /// The side of its square body, in tiles.
    #[schemars(range(min = 0.2, max = 0.95))]
    pub body: f32,
    /// It slides round a corner that it overlaps by no more than this many tiles.
    #[schemars(range(min = 0, max = 0.5))]
    pub corner_slide: f32,
    /// Seconds between hits on a building.
    #[schemars(range(min = 0.02, max = 5))]
    pub swing: Seconds,
    /// The share of its speed that it keeps during a swing.
    #[schemars(range(min = 0, max = 1))]
    pub swing_speed: f32,
    /// Seconds after being hurt in which nothing hurts it again.
    #[schemars(range(min = 0, max = 10))]
    pub mercy: Seconds,
    /// The share of its speed that it keeps in a beam.
    #[schemars(range(min = 0, max = 1))]
    pub held_speed: f32,
    /// Points for each unit of energy left when a level is won.
    #[schemars(range(min = 0, max = 10_000))]
    pub energy_bonus: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Roar {
    /// Tiles within which it wipes out shots and wrecks enemies.
    #[schemars(range(min = 0.5, max = 20))]
    pub radius: f32,
    /// The most charges that the monster can hold.
    #[schemars(range(min = 0, max = 9))]
    pub charges: u32,
    /// Charges at the start, up to `charges`.
    #[schemars(range(min = 0, max = 9))]
    pub start_charges: u32,
    /// People to squash for one charge.
    #[schemars(range(min = 1, max = 1000))]
    pub people_per_charge: u32,
    /// Hits that it deals to each enemy.
    #[schemars(range(min = 1, max = 100))]
    pub hits: u8,
    /// Seconds that the monster stands and roars, unharmed.
    #[schemars(range(min = 0.05, max = 5))]
    pub time: Seconds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Combo {
    /// Seconds without a hit or a wreck after which the combo ends.
    #[schemars(range(min = 0.1, max = 30))]
    pub window: Seconds,
    /// Buildings and vehicles to destroy for each step of the multiplier.
    #[schemars(range(min = 1, max = 1000))]
    pub step: u32,
    /// The highest multiplier.
    #[schemars(range(min = 1, max = 99))]
    pub max_multiplier: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct People {
    /// Road tiles for each pedestrian, in a level that does not give `people`.
    #[schemars(range(min = 1, max = 1000))]
    pub road_tiles_each: u32,
    /// Tiles a second when calm.
    #[schemars(range(min = 0, max = 6))]
    pub stroll_speed: f32,
    /// Tiles a second in a panic.
    #[schemars(range(min = 0, max = 6))]
    pub panic_speed: f32,
    /// They panic, for good, within this many tiles of the monster.
    #[schemars(range(min = 0, max = 20))]
    pub fear: f32,
    /// Seconds after leaving a fallen building in which they cannot be squashed.
    #[schemars(range(min = 0, max = 10))]
    pub head_start: Seconds,
    /// Points for squashing one, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Cars {
    /// Road tiles for each car, in a level that does not give `cars`.
    #[schemars(range(min = 1, max = 1000))]
    pub road_tiles_each: u32,
    /// Tiles a second when calm.
    #[schemars(range(min = 0.1, max = 12))]
    pub speed: f32,
    /// Tiles a second when fleeing.
    #[schemars(range(min = 0.1, max = 12))]
    pub flee_speed: f32,
    /// They flee within this many tiles of the monster.
    #[schemars(range(min = 0, max = 20))]
    pub fear: f32,
    /// Seconds in a queue before a driver tries another way.
    #[schemars(range(min = 0.1, max = 60))]
    pub patience: Seconds,
    /// Tiles a second that a kicked car flies.
    #[schemars(range(min = 1, max = 20))]
    pub kick_speed: f32,
    /// Tiles that a kicked car flies if it meets nothing.
    #[schemars(range(min = 0.5, max = 30))]
    pub kick_range: f32,
    /// Hits that a kicked car deals to a building or an enemy.
    #[schemars(range(min = 0, max = 7))]
    pub kick_hits: u8,
    /// Points for crushing or kicking one, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Army {
    /// Seconds until the first enemy enters.
    #[schemars(range(min = 0, max = 600))]
    pub first_spawn: Seconds,
    /// The most enemies alive at once, in a level that does not give `maxEnemies`.
    #[schemars(range(min = 0, max = 2000))]
    pub max_enemies: u32,
    /// A garrison starts at least this many tiles from the monster, where there is room.
    #[schemars(range(min = 0, max = 100))]
    pub garrison_gap: f32,
    /// A boss comes no closer to the monster than this many tiles.
    #[schemars(range(min = 1, max = 10))]
    pub standoff: f32,
    /// Seconds that a boss is helpless after a tower or a blast hits it.
    #[schemars(range(min = 0, max = 10))]
    pub daze: Seconds,
    /// Seconds stuck behind another enemy before one looks for a way round.
    #[schemars(range(min = 0.1, max = 60))]
    pub patience: Seconds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Phase {
    /// What it costs.
    #[schemars(range(min = 0, max = 1000))]
    pub energy: f32,
    /// Tiles that it aims to cover. It goes up to half as far again to find open ground.
    #[schemars(range(min = 1, max = 10))]
    pub distance: f32,
    /// Tiles a second.
    #[schemars(range(min = 4, max = 40))]
    pub speed: f32,
    /// Seconds from its end until the next can start.
    #[schemars(range(min = 0, max = 10))]
    pub rest: Seconds,
    /// It can come out inside a building with at most this many hits left, which falls.
    #[schemars(range(min = 0, max = 7))]
    pub bursts: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Medals {
    /// Be hurt at most this many times.
    #[schemars(range(min = 0, max = 1000))]
    pub hurts: u32,
    /// Reach a combo this long.
    #[schemars(range(min = 1, max = 10_000))]
    pub combo: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Fossils {
    /// For the first win of a level.
    #[schemars(range(min = 0, max = 100))]
    pub level: u32,
    /// For the first win of a boss node, in place of `level`.
    #[schemars(range(min = 0, max = 100))]
    pub boss: u32,
    /// For all three medals of a level.
    #[schemars(range(min = 0, max = 100))]
    pub medals: u32,
    /// For winning a bonus stop.
    #[schemars(range(min = 0, max = 100))]
    pub bonus: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Coop {
    /// The most tiles between the two ghosts. Up to 9 keeps both on any screen.
    #[schemars(range(min = 2, max = 100))]
    pub leash: f32,
    /// A ghost revives its fallen partner from within this many tiles.
    #[schemars(range(min = 0.5, max = 10))]
    pub reach: f32,
    /// Seconds that it must stay there.
    #[schemars(range(min = 0.1, max = 30))]
    pub revival: Seconds,
    /// The share of its energy that it gives to a partner who is revived, or who joins late.
    #[schemars(range(min = 0.1, max = 0.9))]
    pub gift: f32,
}

impl Combo {
    pub fn multiplier(&self, wrecks: u32) -> u32 {
        (1 + wrecks / self.step).min(self.max_multiplier)
    }
}
