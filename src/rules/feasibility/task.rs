//! How long a goal can take.

use super::subject::Subject;
use crate::rules::content::Goal;
pub(super) use crate::rules::content::Task;
use crate::rules::units::{Seconds, Ticks};

/// Tiles off the map that a train or a runaway crosses, at most.
const OFF_THE_MAP: f32 = 50.0;

impl<'a> Task<'a> {
    pub(super) fn of(goal: &Goal, subject: &Subject<'a>) -> Self {
        goal.task(subject.tuning)
    }

    /// By when it is won or lost on any difficulty. Nothing if the player can put that off.
    pub(super) fn longest(self, subject: &Subject) -> Option<Ticks> {
        let rules = &subject.tuning.rules;
        let difficulties = &rules.difficulties;
        let leniency = difficulties.easy.time_limit.max(difficulties.hard.time_limit).max(1.0);
        let extent = subject.census().extent;
        let crossing = (extent.columns + extent.rows) as f32 + OFF_THE_MAP;
        let longest = match self {
            Self::Wreck { limit, .. } => limit? * leniency,
            Self::Last(limit) => limit,
            Self::Escort(runaway) => Seconds(rules.army.first_spawn.0 + crossing / runaway.speed),
            Self::Trains(count) => {
                Seconds(rules.trains.every.0 + crossing / rules.trains.speed) * count as f32
            }
            Self::Alarms { count, each } => each * leniency * count as f32,
            Self::Errands(_) | Self::FellLandmarks | Self::Duel(_) | Self::Convoy { .. } => {
                return None;
            }
        };
        Some(longest.ticks())
    }
}
