//! All that decides a game, apart from its commands.

use crate::content::{Content, Level, Mission, Rules, Tuning};
use crate::mapgen::{self, City};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub city: City,
    pub mission: Mission,
    /// It has every kind of enemy that the mission names.
    pub tuning: Tuning,
    pub seed: u64,
    /// Energy never falls.
    pub invincible: bool,
}

impl Setup {
    pub fn for_level(content: &Content, level: &Level, seed: u64) -> Self {
        Self {
            city: mapgen::generate(&level.plan, seed),
            mission: level.mission.clone(),
            tuning: content.tuning.clone(),
            seed,
            invincible: false,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.tuning.rules
    }
}
