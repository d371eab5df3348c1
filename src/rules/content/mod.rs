//! The definitions: levels, world maps, styles and every number that a tuner can turn.
//!
//! A [`Content`] has been checked by `load`: its ids all lead somewhere and its values are in
//! range, so nothing checks again. Doc comments on types that derive `JsonSchema` are shown to
//! tuners by their editors, and the ranges beside them are the ones that `load` enforces.

mod bonus;
mod building;
mod difficulty;
mod enemy;
mod goal;
mod level;
mod modes;
mod rules;
mod special;
mod style;
mod upgrade;
mod world;

use std::collections::BTreeMap;

pub use bonus::{BonusRules, FallRules, PuzzleRules};
pub use building::{BuildingKind, Size, Topple};
pub use difficulty::{Difficulty, DifficultyFactors};
pub use enemy::{Attack, EnemyId, EnemyKind, Look, Movement, Sender, Weapon};
pub use goal::{Goal, GoalFields};
pub use level::{CitySource, Dial, DialError, Dials, Level, LevelId, MOST_ACTORS, Mission};
pub use modes::{Modes, Tier};
pub use rules::Rules;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use special::{Boost, Special};
pub use style::{Art, Features, HexColor, Style, StyleId, Weather};
pub use upgrade::{Perks, Upgrade, UpgradeId};
pub use world::{BonusKind, Direction, Node, NodeId, Patrol, Site, World, WorldId};

#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    /// Never empty.
    pub levels: BTreeMap<LevelId, Level>,
    /// Never empty.
    pub worlds: BTreeMap<WorldId, World>,
    /// Never empty.
    pub styles: BTreeMap<StyleId, Style>,
    pub upgrades: BTreeMap<UpgradeId, Upgrade>,
    pub tuning: Tuning,
    pub modes: Modes,
}

impl Content {
    pub fn style_of(&self, level: &Level) -> &Style {
        &self.styles[&level.style]
    }
}

/// The numbers of the rules, which all levels share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Tuning {
    pub rules: Rules,
    /// In order of size.
    pub buildings: [BuildingKind; 7],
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

    pub fn building(&self, size: Size) -> &BuildingKind {
        &self.buildings[size.index()]
    }
}

impl Level {
    /// The goal in one sentence.
    pub fn briefing(&self, tuning: &Tuning, difficulty: Difficulty) -> String {
        self.mission.briefing(tuning, difficulty)
    }
}

impl Mission {
    pub fn briefing(&self, tuning: &Tuning, difficulty: Difficulty) -> String {
        match self.goal {
            Goal::Destruction { .. } => "Fill the Destruct-O-Meter.".to_owned(),
            Goal::Clock { limit, .. } => {
                let limit = limit * tuning.rules.difficulties.factors(difficulty).time_limit;
                format!("Fill the Destruct-O-Meter within {:.0} seconds.", limit.0)
            }
            Goal::Survival { limit } => format!("Last for {:.0} seconds.", limit.0),
            Goal::Landmarks => "Bring down every marked landmark.".to_owned(),
            Goal::Convoy { count: 1, .. } => "Stop the truck before it leaves town.".to_owned(),
            Goal::Convoy { count, .. } => format!("Stop all {count} trucks. None may leave town."),
            Goal::Boss { kind } => {
                format!("Topple towers onto {}.", tuning.enemies[tuning.place_of(kind)].name)
            }
        }
    }
}
