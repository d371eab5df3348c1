//! The kinds of enemy.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::units::Seconds;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[schemars(inline)]
pub struct EnemyId(pub u32);

/// A tank: it drives to the monster, stops at range, winds up and fires.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EnemyKind {
    /// The number that a level's `enemies` list calls it by.
    pub id: EnemyId,
    /// What reports call it.
    pub name: String,
    /// Tiles a second.
    #[schemars(range(min = 0.1, max = 12))]
    pub speed: f32,
    /// The side of its square body, in tiles.
    #[schemars(range(min = 0.1, max = 1))]
    pub body: f32,
    /// It stops and fires when it sees the monster within this many tiles.
    #[schemars(range(min = 1, max = 12))]
    pub range: f32,
    /// Seconds of visible warning before each shot.
    #[schemars(range(min = 0.1, max = 10))]
    pub wind_up: Seconds,
    /// Seconds from a shot until it can wind up again.
    #[schemars(range(min = 0, max = 60))]
    pub reload: Seconds,
    /// Tiles a second that its shell flies.
    #[schemars(range(min = 0.5, max = 20))]
    pub shell_speed: f32,
    /// Tiles that its shell flies before it bursts.
    #[schemars(range(min = 1, max = 30))]
    pub shell_range: f32,
    /// Energy that its shell takes from the monster.
    #[schemars(range(min = 0, max = 1000))]
    pub damage: f32,
    /// Energy that wrecking it gives the monster.
    #[schemars(range(min = 0, max = 1000))]
    pub energy: f32,
    /// Points for wrecking it, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
}
