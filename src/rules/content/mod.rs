//! The definitions: levels, world maps, styles and every number that a tuner can turn.
//!
//! A [`Content`] has been checked by `load`: its ids all lead somewhere and its values are in
//! range, so nothing checks again. Doc comments on types that derive `JsonSchema` are shown to
//! tuners by their editors, and the ranges beside them are the ones that `load` enforces.

mod blueprint;
mod bonus;
mod building;
mod cause;
pub(crate) mod city;
mod condition;
mod contest;
mod difficulty;
mod effect;
mod enemy;
mod form;
mod goals;
mod grade;
mod hazard;
mod level;
pub(crate) mod locomotion;
mod modes;
mod monster;
mod monument;
mod mutation;
mod puzzles;
mod rules;
mod script;
mod sky;
mod special;
mod species;
mod style;
mod text;
mod tier;
mod titan_move;
mod town;
mod towns;
mod trick;
mod tuning;
mod upgrade;
mod version;
mod world;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use blueprint::DialError;
pub use blueprint::{Blueprint, Dial, Dials, Plan};
pub use bonus::BonusKind;
pub(crate) use bonus::{BonusRules, FallRules, PuzzleRules};
pub use building::Size;
pub(crate) use building::{BuildingKind, Topple};
pub(crate) use cause::Cause;
pub(crate) use condition::{Casualty, Challenge, Condition, Feat};
pub(crate) use contest::Contests;
pub use contest::{Contest, ContestKind, PartyMode};
pub use difficulty::Difficulty;
pub(crate) use difficulty::{Difficulties, DifficultyFactors};
pub(crate) use effect::{Effect, EffectKind, Matter};
pub(crate) use enemy::{Armour, Arrival, Attack, Look, Sender, Weakness, Weapon};
pub use enemy::{EnemyId, EnemyKind, Movement};
pub(crate) use form::Bulk;
pub use form::Form;
pub(crate) use goals::{
    Census, CityFacts, Emblem, Facts, GoalInputs, GoalProgress, Need, Overseas, Quarry, Standing,
    Tactic, Tally, Targets, Task, Terms,
};
pub use goals::{Goal, GoalType};
pub use grade::Grade;
pub(crate) use grade::par;
pub(crate) use hazard::{Barrage, Flow, Tide};
pub use level::{CitySource, Level, LevelId, Mission, TownId};
pub(crate) use level::{MOST_ACTORS, OwnRules, scaled};
pub(crate) use locomotion::Locomotion;
pub(crate) use modes::Modes;
pub(crate) use monster::{MonsterKind, MonsterStats, Phase, Roar};
pub use monument::{Footprint, Monument, MonumentId};
pub(crate) use monument::{MonumentLook, Setting};
pub use mutation::MutationId;
pub(crate) use mutation::{Mutation, Power, Ranked, Trigger};
pub use puzzles::stage;
pub(crate) use puzzles::{Puzzles, SkylineStage, SleepwalkerStage, Word};
pub(crate) use rules::{Army, Cars, Combo, Coop, Fossils, Medals, People, Rules};
pub(crate) use script::{Act, Ending, LevelTrigger, MOST_TRIGGERS};
pub(crate) use sky::Sky;
pub use special::Boost;
pub(crate) use special::{Depot, Landmark, Outpost, Pickups, Plant, Special, Specials};
pub(crate) use species::Build;
pub use species::{MonsterId, Species};

pub(crate) use style::{Art, HexColor, Weather};
pub use style::{Features, Style, StyleId};
pub(crate) use text::Language;
pub use text::Text;
pub(crate) use text::{Phrase, say};
pub(crate) use tier::Tier;
pub(crate) use titan_move::{MoveKind, TitanMove};
pub(crate) use towns::{Hazard, Towns};
pub(crate) use trick::{Trick, TrickRules};
pub use tuning::Tuning;
pub use upgrade::{Perks, Upgrade, UpgradeId};
pub(crate) use version::DataVersion;
pub(crate) use world::Patrol;
pub use world::{Direction, Node, NodeId, Site, World, WorldId};

#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    /// Never empty.
    pub levels: BTreeMap<LevelId, Level>,
    /// Never empty.
    pub worlds: BTreeMap<WorldId, World>,
    /// The order of play. If it is empty, that is the order of the ids.
    pub world_order: Vec<WorldId>,
    /// Never empty.
    pub styles: BTreeMap<StyleId, Style>,
    pub upgrades: BTreeMap<UpgradeId, Upgrade>,
    pub tuning: Tuning,
    pub modes: Modes,
    pub contests: Contests,
    pub puzzles: Puzzles,
    /// Enough to fill the grid of each stage of Hexword.
    pub words: Vec<Word>,
    pub text: Text,
    /// The real towns that the player has imported, which no data file holds.
    pub hometowns: BTreeMap<TownId, Arc<city::City>>,
}

impl Content {
    /// In the order of play.
    pub fn worlds_in_order(&self) -> Vec<&World> {
        let mut worlds: Vec<&World> = self.worlds.values().collect();
        worlds.sort_by_key(|world| self.world_order.iter().position(|&id| id == world.id));
        worlds
    }

    pub fn style_of(&self, level: &Level) -> &Style {
        &self.styles[&level.style]
    }

    /// With the level's own rules, if it has any.
    pub(crate) fn tuning_of(&self, level: &Level) -> Cow<'_, Tuning> {
        level.tuning(&self.tuning)
    }

    /// A level's goal in one sentence.
    pub fn briefing(&self, level: &Level, difficulty: Difficulty) -> String {
        let leniency = self.tuning_of(level).rules.difficulties.factors(difficulty).time_limit;
        level.mission.goal.briefing(&self.text, &self.tuning, leniency)
    }
}
