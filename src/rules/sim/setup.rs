//! All that decides a game, apart from its commands.

use super::assists::Assists;
use super::state::Enemy;
use crate::rules::content::{
    Content, Difficulty, DifficultyFactors, EnemyKind, Level, Mission, Perks, Rules, Topple, Tuning,
};
use crate::rules::mapgen::{self, City, Terrain};
use crate::rules::units::{Seconds, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub city: City,
    pub mission: Mission,
    /// It has every kind of enemy that the mission names.
    pub tuning: Tuning,
    /// What the owned upgrades add up to.
    pub perks: Perks,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub assists: Assists,
}

impl Setup {
    pub fn for_level(content: &Content, level: &Level, seed: u64) -> Self {
        Self {
            city: mapgen::generate(&level.city, seed),
            mission: level.mission.clone(),
            tuning: content.tuning.clone(),
            perks: Perks::default(),
            seed,
            difficulty: Difficulty::Normal,
            assists: Assists::NONE,
        }
    }

    pub fn kind_of(&self, enemy: &Enemy) -> &EnemyKind {
        &self.tuning.enemies[enemy.kind]
    }

    pub fn factors(&self) -> DifficultyFactors {
        self.rules().difficulties.factors(self.difficulty)
    }

    /// The goal in one sentence.
    pub fn briefing(&self) -> String {
        self.mission.briefing(&self.tuning, self.difficulty)
    }

    pub fn most_energy(&self) -> f32 {
        self.rules().monster.energy + self.perks.energy
    }

    pub fn roar_radius(&self) -> f32 {
        self.rules().roar.radius + self.perks.roar_radius
    }

    pub fn phase_cost(&self) -> f32 {
        self.rules().phase.energy * (1.0 - self.perks.phase_saving)
    }

    pub fn combo_window(&self) -> Seconds {
        Seconds(self.rules().combo.window.0 + self.perks.combo_window)
    }

    /// How the building on `tile` falls, if it falls sideways. Special ones never do.
    pub fn topple(&self, tile: Tile) -> Option<Topple> {
        let &Terrain::Building(size) = self.city.terrain().get(tile)? else { return None };
        let Topple { reach, hits } = self.tuning.building(size).topple?;
        Some(Topple { reach: reach + self.perks.topple_reach, hits: hits + self.perks.topple_hits })
    }

    /// How long rubble takes to grow back, if it does.
    pub fn renewal(&self) -> Option<Seconds> {
        self.mission.renew.or(self.mission.goal.renews().then_some(self.rules().renew))
    }

    pub fn rules(&self) -> &Rules {
        &self.tuning.rules
    }
}
