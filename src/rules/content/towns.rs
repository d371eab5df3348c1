//! The part of `modes.json` that makes endless and daily cities planned ones, each with a hazard.

use schemars::JsonSchema;
use serde::Deserialize;

use super::blueprint::Plan;
use super::enemy::Weakness;
use super::goals::GoalType;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Towns {
    /// The plans to choose among.
    #[schemars(length(min = 1, max = 100))]
    pub plans: Vec<Plan>,
    /// What multiplies a tier's `size`, since a planned city has countryside.
    #[schemars(range(min = 1.5, max = 4))]
    pub size: f32,
    /// What multiplies its `destructGoal` and `pace`, since the monster grows.
    #[schemars(range(min = 1, max = 100))]
    pub goal: f32,
    /// The level types to draw from, in place of the usual ones.
    #[schemars(length(min = 1, max = 100))]
    pub types: Vec<GoalType>,
    /// With each endless city, the drain and the army's damage grow by this share, as the mutations pile up.
    #[schemars(range(min = 0, max = 1))]
    pub pressure: f32,
    /// The Daily, and each endless city after the first, has one of these.
    #[schemars(length(min = 1, max = 100))]
    pub hazards: Vec<Hazard>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Hazard {
    /// What the game calls it.
    #[schemars(length(min = 1, max = 30))]
    pub name: String,
    /// What the game says of it.
    #[schemars(length(max = 100))]
    pub text: String,
    /// Whether fires spread.
    #[serde(default)]
    pub fire: bool,
    /// Places in `enemies`, from 0, of the kinds that spawn in place of the usual ones.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub army: Vec<u32>,
    /// Enemies in the city at the start.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1000))]
    pub garrison: u32,
    /// Special buildings besides the tier's.
    #[serde(default)]
    #[schemars(range(min = 0, max = 100))]
    pub specials: u32,
    /// Whether the streets are empty of people and cars.
    #[serde(default)]
    pub deserted: bool,
    /// Whether the monster stops at the giant.
    #[serde(default)]
    pub stunted: bool,
}

impl Hazard {
    /// Whether a boss with this weakness can still be harmed under it.
    pub(crate) fn allows(&self, weakness: Option<Weakness>) -> bool {
        match weakness {
            Some(Weakness::Roar) => !self.deserted,
            Some(Weakness::Shove) => !self.stunted,
            _ => true,
        }
    }
}
