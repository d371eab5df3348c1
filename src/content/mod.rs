//! The definitions: levels, world maps, styles and every number that a tuner can turn.
//!
//! A [`Content`] has been checked by `load`: its ids all lead somewhere and its values are in
//! range, so nothing checks again. Doc comments on types that derive `JsonSchema` are shown to
//! tuners by their editors, and the ranges beside them are the ones that `load` enforces.

mod bonus;
mod building;
mod enemy;
mod level;
mod rules;
mod style;
mod world;

use std::collections::BTreeMap;

pub use bonus::{BonusRules, FallRules, PuzzleRules};
pub use building::{BuildingKind, Size, Topple};
pub use enemy::{EnemyId, EnemyKind};
pub use level::{Dial, DialError, Dials, Goal, Level, LevelId, MOST_ACTORS, Mission, Plan};
pub use rules::Rules;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use style::{Art, Features, HexColor, Style, StyleId, Weather};
pub use world::{BonusKind, Direction, Node, NodeId, Patrol, Site, World, WorldId};

#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    /// Never empty.
    pub levels: BTreeMap<LevelId, Level>,
    /// Never empty.
    pub worlds: BTreeMap<WorldId, World>,
    /// Never empty.
    pub styles: BTreeMap<StyleId, Style>,
    pub tuning: Tuning,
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
    pub fn building(&self, size: Size) -> &BuildingKind {
        &self.buildings[size.index()]
    }
}
