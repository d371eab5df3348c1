//! The groups of `rules.json` that only planned cities, fire or growth use.
//!
//! A file may leave any of them out, and then has the built-in one.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::effect::Effect;
use super::form::Forms;
use crate::rules::units::Seconds;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Lots {
    /// What multiplies a building's hits on a lot of side 2, 3, 4 and 5.
    #[schemars(inner(range(min = 1, max = 30)))]
    pub hits: [u8; 4],
    /// What multiplies its energy, destruction and score there.
    #[schemars(inner(range(min = 1, max = 100)))]
    pub worth: [u32; 4],
    /// The hits that a tile of a town's wall takes. It gives what a building of size 3 does.
    #[schemars(range(min = 1, max = 200))]
    pub wall_hits: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Fire {
    /// Seconds between the steps in which each fire may spread or die.
    #[schemars(range(min = 0.1, max = 10))]
    pub step: Seconds,
    /// The chance that a blast or a wreck lights each building beside it.
    #[schemars(range(min = 0, max = 1))]
    pub kindling: f32,
    /// The chance at each step of lighting each neighbour that is across the wind.
    #[schemars(range(min = 0, max = 1))]
    pub spread: f32,
    /// How many times as likely that is downwind, and how many times less upwind.
    #[schemars(range(min = 1, max = 20))]
    pub wind: f32,
    /// The chance at each step of jumping a street downwind.
    #[schemars(range(min = 0, max = 1))]
    pub jump: f32,
    /// The chance at each step of burning out.
    #[schemars(range(min = 0, max = 1))]
    pub burn_out: f32,
    /// Steps between a fire's hits. It deals one for each tile of its building's side.
    #[schemars(range(min = 1, max = 100))]
    pub steps_per_hit: u32,
    /// Seconds between changes of the wind.
    #[schemars(range(min = 1, max = 600))]
    pub veer: Seconds,
    /// The fire engines.
    pub engines: Engines,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Engines {
    /// The most that are out at once.
    #[schemars(range(min = 0, max = 20))]
    pub most: u32,
    /// Seconds between them, while anything burns.
    #[schemars(range(min = 0.5, max = 600))]
    pub every: Seconds,
    /// Tiles a second.
    #[schemars(range(min = 0.5, max = 12))]
    pub speed: f32,
    /// Tiles that a hose reaches.
    #[schemars(range(min = 1.5, max = 8))]
    pub hose: f32,
    /// Seconds that it takes to put out one building.
    #[schemars(range(min = 0.1, max = 30))]
    pub douse: Seconds,
    /// Energy that wrecking one gives the monster.
    #[schemars(range(min = 0, max = 1000))]
    pub energy: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Trains {
    /// Seconds from one train's end to the next.
    #[schemars(range(min = 1, max = 600))]
    pub every: Seconds,
    /// Tiles a second.
    #[schemars(range(min = 0.5, max = 20))]
    pub speed: f32,
    /// The vehicles in one, with its locomotive.
    #[schemars(range(min = 1, max = 12))]
    pub length: u32,
    /// Energy for each of them when it is derailed.
    #[schemars(range(min = 0, max = 1000))]
    pub energy: f32,
    /// Points for each, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
    /// What each does as it leaves the rails.
    pub wreck: Effect,
}

macro_rules! built_in {
    ($($group:ty = $key:literal),*) => {$(
        impl Default for $group {
            fn default() -> Self {
                group($key)
            }
        }
    )*};
}

built_in!(Lots = "lots", Fire = "fire", Trains = "trains", Forms = "forms");

fn group<T: DeserializeOwned>(key: &str) -> T {
    serde_json::from_str::<serde_json::Value>(include_str!("../../../data/rules.json"))
        .and_then(|rules| T::deserialize(&rules[key]))
        .expect("the built-in rules are strict JSON, and whole")
}
