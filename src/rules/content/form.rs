//! The forms that a monster grows through within a level.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::effect::Effect;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    #[default]
    Ghost,
    Giant,
    Titan,
}

impl Form {
    /// Those that a level's `growth` leads to, in its order.
    pub(crate) const GROWN: [Self; 2] = [Self::Giant, Self::Titan];

    /// The highest goal that is suggested for a level with growth. It takes two or three minutes.
    pub const LONGEST_GOAL: u32 = 7000;

    /// The `growth` that gives each form about a third of a level with this goal. None if it is tiny.
    pub fn ladder(goal: u32) -> Vec<u32> {
        if goal < 100 {
            return Vec::new();
        }
        [5, 45].into_iter().map(|percent| (u64::from(goal) * percent / 100) as u32).collect()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Forms {
    /// What the first number of a level's `growth` brings.
    pub giant: Bulk,
    /// What the second brings.
    pub titan: Bulk,
}

/// How a grown monster differs from a ghost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Bulk {
    /// The side of its square body, in tiles.
    #[schemars(range(min = 1, max = 4))]
    pub body: f32,
    /// What multiplies its speed.
    #[schemars(range(min = 0.5, max = 2))]
    pub speed: f32,
    /// What multiplies its drain.
    #[schemars(range(min = 0, max = 10))]
    pub drain: f32,
    /// The share of a wreck's energy that it gets.
    #[schemars(range(min = 0, max = 1))]
    pub appetite: f32,
    /// It walks straight through a building that has at most this many hits left. Monuments apart.
    #[schemars(range(min = 0, max = 200))]
    pub tramples: u8,
    /// Hits that each swing deals to every other building in its way.
    #[schemars(range(min = 1, max = 50))]
    pub bite: u8,
    /// Whether it walks through water, and wrecks the helicopters that it touches.
    pub towering: bool,
    /// What multiplies the radius of its roar, and the width of the view.
    #[schemars(range(min = 1, max = 3))]
    pub reach: f32,
    /// What happens round it as it grows.
    pub burst: Effect,
}

impl Forms {
    /// A ghost has none.
    pub fn bulk(&self, form: Form) -> Option<&Bulk> {
        match form {
            Form::Ghost => None,
            Form::Giant => Some(&self.giant),
            Form::Titan => Some(&self.titan),
        }
    }
}
