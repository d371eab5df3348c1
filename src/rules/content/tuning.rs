//! All the numbers that a game is played by.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::building::{BuildingKind, Size};
use super::enemy::{EnemyId, EnemyKind};
use super::monster::MonsterKind;
use super::rules::Rules;

/// The numbers of the rules, which all levels share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Tuning {
    pub rules: Rules,
    /// The first is the Rex.
    #[schemars(length(min = 1, max = 100))]
    pub monsters: Vec<MonsterKind>,
    /// In order of size.
    pub buildings: [BuildingKind; 7],
    /// By `since` and then by id, so that no later kind moves an earlier one: the hash holds places.
    pub enemies: Vec<EnemyKind>,
}

impl Tuning {
    /// Where a kind stands in `enemies`. Loading has made sure that it is there.
    pub fn place_of(&self, id: EnemyId) -> usize {
        self.enemies
            .iter()
            .position(|kind| kind.id == id)
            .expect("every enemy that is named exists")
    }

    pub fn enemy(&self, id: EnemyId) -> &EnemyKind {
        &self.enemies[self.place_of(id)]
    }

    pub fn building(&self, size: Size) -> &BuildingKind {
        &self.buildings[size.index()]
    }
}
