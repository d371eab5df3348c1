//! What a level's events can turn on the monster, other than the army.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::units::Seconds;

/// Something that spreads over the land. It swallows houses, vehicles and people, which feed nobody.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Tide {
    /// What it is.
    pub of: Flow,
    /// Where it starts: the `edge`, the `water`, or a place.
    #[schemars(length(min = 1, max = 80))]
    pub from: String,
    /// The percentage of the land that it comes to cover. Less than it has makes it ebb.
    #[schemars(range(min = 0, max = 100))]
    pub covers: f32,
    /// Seconds that it takes to get there.
    #[schemars(range(min = 1, max = 3600))]
    pub time: Seconds,
    /// Energy that it takes each second from a monster that stands in it.
    #[schemars(range(min = 0, max = 1000))]
    pub drain: f32,
}

impl Tide {
    pub(crate) const EDGE: &str = "edge";
    pub(crate) const WATER: &str = "water";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Flow {
    Water,
    Sand,
    Snow,
    Lava,
}

/// Things that fall on marked ground. They hurt a monster, and wreck all else for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Barrage {
    /// How many fall.
    #[schemars(range(min = 1, max = 40))]
    pub count: u32,
    /// The most tiles by which each misses the place.
    #[schemars(range(min = 0, max = 40))]
    pub spread: f32,
    /// Of each mark, in tiles.
    #[schemars(range(min = 0.5, max = 8))]
    pub radius: f32,
    /// Seconds of warning.
    #[schemars(range(min = 0.5, max = 10))]
    pub time: Seconds,
    /// Energy that each takes from a monster.
    #[schemars(range(min = 0, max = 1000))]
    pub damage: f32,
    /// Hits that each deals to buildings and enemies.
    #[schemars(range(min = 0, max = 100))]
    pub hits: u8,
}
