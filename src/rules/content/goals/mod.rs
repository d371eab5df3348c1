//! The win conditions. Each level type is a file of its own, and this one lists them and their numbers.
//!
//! The loader, the rules, the modes, the bots and the HUD ask a [`Goal`] or its [`GoalType`], and
//! none of them knows one type from another.

mod alarms;
mod boss;
mod census;
mod clock;
mod convoy;
mod destruction;
mod escort;
mod facts;
mod goal;
mod landmarks;
mod objective;
mod rival;
mod spare;
mod survival;
mod trains;

pub(crate) use census::Census;
pub(crate) use facts::{CityFacts, Facts, GoalProgress, Overseas, Standing, Tally};
pub use goal::{Goal, GoalType};
use objective::Kind;
pub(crate) use objective::{Emblem, GoalInputs, Need, Tactic, Targets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::enemy::EnemyId;
use crate::rules::units::Seconds;

/// A level's `type` counts these from 1, so a new one goes at the end.
const KINDS: &[Kind] = &[
    destruction::KIND,
    clock::KIND,
    survival::KIND,
    landmarks::KIND,
    convoy::KIND,
    boss::KIND,
    escort::KIND,
    spare::KIND,
    trains::KIND,
    rival::KIND,
    alarms::KIND,
];

// The numbers of a goal, as `levels.json` spells them. Each type uses some.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    /// Destruction needed to win a level of type 1, 2, 8 or 10.
    #[schemars(range(min = 1))]
    pub destruct_goal: Option<u32>,
    /// Seconds to fill the meter in (type 2), to last for (type 3), or to reach each alarm in (type 11).
    #[schemars(range(min = 1, max = 3600))]
    pub time_limit: Option<Seconds>,
    /// The id in enemies.json of the trucks (type 5), the boss (type 6), the runaway (type 7) or the rival (type 10).
    pub target: Option<EnemyId>,
    /// How many trucks there are (type 5).
    #[schemars(range(min = 1, max = 100))]
    pub trucks: Option<u32>,
    /// Seconds between trucks (type 5).
    #[schemars(range(min = 1, max = 600))]
    pub truck_gap: Option<Seconds>,
    /// How many trains there are (type 9).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 100))]
    pub trains: Option<u32>,
    /// How many alarms there are (type 11).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 100))]
    pub alarms: Option<u32>,
}

impl Terms {
    /// What a briefing's `count` is.
    fn count(self) -> Option<u32> {
        self.trucks.or(self.trains).or(self.alarms)
    }
}
