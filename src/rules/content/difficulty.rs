//! The three difficulties. Levels are tuned for the normal one, and the others scale it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum,
)]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Difficulties {
    /// What the easy difficulty multiplies.
    pub easy: DifficultyFactors,
    /// What the hard difficulty multiplies.
    pub hard: DifficultyFactors,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DifficultyFactors {
    /// Multiplies the energy lost each second.
    #[schemars(range(min = 0.1, max = 10))]
    pub drain: f32,
    /// Multiplies the energy that attacks take.
    #[schemars(range(min = 0.1, max = 10))]
    pub damage: f32,
    /// Multiplies the seconds between spawns.
    #[schemars(range(min = 0.1, max = 10))]
    pub spawn_rate: f32,
    /// Multiplies the time allowed in a level against the clock.
    #[schemars(range(min = 0.1, max = 10))]
    pub time_limit: f32,
}

impl Difficulties {
    pub fn factors(&self, difficulty: Difficulty) -> DifficultyFactors {
        match difficulty {
            Difficulty::Easy => self.easy,
            Difficulty::Normal => {
                DifficultyFactors { drain: 1.0, damage: 1.0, spawn_rate: 1.0, time_limit: 1.0 }
            }
            Difficulty::Hard => self.hard,
        }
    }
}
