//! A kind of monster: the numbers that belong to one seat, and not to the whole game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::species::Species;
use crate::rules::units::Seconds;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MonsterKind {
    #[serde(rename = "monster")]
    pub stats: MonsterStats,
    pub roar: Roar,
    pub phase: Phase,
    #[serde(default)]
    pub species: Species,
}

impl MonsterKind {
    /// Tiles a second.
    pub fn speed(&self) -> f32 {
        self.stats.speed * self.species.speed
    }

    /// From one blow to the next.
    pub fn swing(&self) -> Seconds {
        self.stats.swing * self.species.swing
    }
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
    /// Whether the drain waits for the first move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub drain_waits: bool,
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

impl Phase {
    /// How far it goes to find a way out, in tiles.
    pub fn farthest(&self) -> f32 {
        1.5 * self.distance
    }
}
