//! What a monument, a train or a mutation does to the city.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::units::Seconds;

/// Something that happens to the city. It never harms a monster, and feeds the one that caused it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Effect {
    /// What happens.
    pub does: EffectKind,
    /// What it is made of, in place of its usual look. Fire lights what it strikes, and ice freezes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<Matter>,
    /// Degrees clockwise from the way of the blow; 0 if left out.
    #[serde(default)]
    #[schemars(range(min = -180, max = 180))]
    pub turn: f32,
    /// Seconds until it begins; 0 if left out.
    #[serde(default = "at_once")]
    #[schemars(range(min = 0, max = 30))]
    pub delay: Seconds,
    /// Seconds that it goes on for.
    #[schemars(range(min = 0.1, max = 30))]
    pub time: Seconds,
    /// Tiles that it travels or spreads.
    #[schemars(range(min = 1, max = 40))]
    pub reach: f32,
    /// Tiles round it that it strikes, where it moves or lands; 1 if left out.
    #[serde(default = "one::<f32>")]
    #[schemars(range(min = 0.3, max = 8))]
    pub radius: f32,
    /// Hits that it deals to each building and enemy; 0 if left out.
    #[serde(default)]
    #[schemars(range(min = 0, max = 100))]
    pub hits: u8,
    /// How many things it throws, lets out or jumps to; 1 if left out.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 400))]
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum EffectKind {
    Roll,
    Skid,
    Flood,
    Sweep,
    Fling,
    Launch,
    Whirl,
    Toll,
    Quake,
    Freeze,
    Crowd,
    Lightning,
    Orbit,
    Blast,
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Matter {
    Stone,
    Car,
    Tank,
    Souls,
    Fire,
    Ice,
    Dome,
}

fn at_once() -> Seconds {
    Seconds(0.0)
}

/// For a number that is 1 if left out.
pub(super) fn one<T: From<u8>>() -> T {
    1.into()
}
