//! The win conditions. Each level type is a file of its own, and this one has the lists that a new
//! type may join: the types, their numbers, the facts that they go by and the things that they point out.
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
mod job;
mod kind;
mod landmarks;
mod rival;
mod spare;
mod survival;
mod trains;

pub(crate) use census::Census;
pub(crate) use facts::{CityFacts, GoalProgress, Overseas, Standing, Tally};
pub use goal::{Goal, GoalType};
use kind::Kind;
pub(crate) use kind::{Emblem, GoalInputs, Need, Tactic, Targets, Task};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::enemy::EnemyId;
use super::tuning::Tuning;
use crate::rules::units::{Seconds, Ticks};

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
    job::KIND,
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
    /// How many bites a demolition job allows (type 12).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 30))]
    pub bites: Option<u32>,
}

impl Terms {
    /// What a briefing's `count` is.
    fn count(self) -> Option<u32> {
        self.trucks.or(self.trains).or(self.alarms).or(self.bites)
    }

    /// Without all but these keys. Nothing if it lacks one of them.
    fn only(self, keys: &[&str]) -> Option<Self> {
        fn kept<T>(value: Option<T>, is_needed: bool) -> Option<Option<T>> {
            if is_needed { value.map(Some) } else { Some(None) }
        }
        Some(Self {
            destruct_goal: kept(self.destruct_goal, keys.contains(&"destructGoal"))?,
            time_limit: kept(self.time_limit, keys.contains(&"timeLimit"))?,
            target: kept(self.target, keys.contains(&"target"))?,
            trucks: kept(self.trucks, keys.contains(&"trucks"))?,
            truck_gap: kept(self.truck_gap, keys.contains(&"truckGap"))?,
            trains: kept(self.trains, keys.contains(&"trains"))?,
            alarms: kept(self.alarms, keys.contains(&"alarms"))?,
            bites: kept(self.bites, keys.contains(&"bites"))?,
        })
    }
}

/// How a game stands.
pub struct Facts<'a> {
    pub now: Ticks,
    pub tally: &'a Tally,
    pub tuning: &'a Tuning,
    /// What the difficulty multiplies a deadline by.
    pub leniency: f32,
    /// Of the buildings that the goal marks.
    pub marked: u32,
    pub marked_fallen: u32,
    pub targets_wrecked: u32,
    /// Of the first target that is in the city.
    pub target_health: Option<u32>,
    pub wards_fallen: u32,
    /// The buildings that a job must bring down.
    pub to_fell: u32,
    pub goal_progress: GoalProgress,
    /// Until the next train, while there is none.
    pub lull: Option<Ticks>,
}

/// What is pointed out, to players and bots alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quarry {
    /// The buildings that must fall, and any that could set fire to one that must not.
    Marks,
    Targets,
    /// The buildings in the target's way.
    Obstacles,
    /// Where to wait for it. Each that is derailed counts, and none may get through.
    Train,
    /// The one that is ringing. Another goes off as it falls.
    Alarm,
}
