//! A move that a monster has only as a titan.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effect::one;
use crate::rules::units::Seconds;

/// Each takes whole buildings out of the ground, and ends by throwing them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TitanMove {
    /// Which move it is.
    pub does: MoveKind,
    /// Seconds from its last throw until it can begin again.
    #[schemars(range(min = 0, max = 120))]
    pub rest: Seconds,
    /// Seconds of a full swing, of a shove, to close a loop in, or from one knock to the next.
    #[schemars(range(min = 0.3, max = 10))]
    pub time: Seconds,
    /// The turns of a full swing, the most buildings taken at once, or a tower's storeys; 1 if left out.
    #[serde(default = "one::<u8>")]
    #[schemars(range(min = 1, max = 16))]
    pub count: u8,
    /// The most tiles that it throws.
    #[schemars(range(min = 1, max = 40))]
    pub reach: f32,
    /// Tiles round a thrown house that are struck. A wider building strikes farther.
    #[schemars(range(min = 0.3, max = 8))]
    pub radius: f32,
    /// Hits that it deals to each building and enemy.
    #[schemars(range(min = 1, max = 100))]
    pub hits: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum MoveKind {
    Hurl,
    Bulldoze,
    Cyclone,
    Knock,
}

impl TitanMove {
    /// Tiles round a thrown building of this side that are struck.
    pub(crate) fn radius_for(&self, side: i32) -> f32 {
        self.radius + (side - 1) as f32 / 3.0
    }
}
