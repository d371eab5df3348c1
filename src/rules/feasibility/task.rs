//! What a goal asks of the player, and how long that can take.

use super::subject::Subject;
use crate::rules::content::{EnemyKind, Goal, Tactic};
use crate::rules::units::{Seconds, Ticks};

/// Tiles off the map that a train or a runaway crosses, at most.
const OFF_THE_MAP: f32 = 50.0;

#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    Wreck { amount: u32, limit: Option<Seconds>, rival: Option<&'a EnemyKind> },
    Last(Seconds),
    FellLandmarks,
    Duel(&'a EnemyKind),
    Convoy { truck: &'a EnemyKind, count: u32, gap: Ticks },
    Escort(&'a EnemyKind),
    Trains(u32),
    Alarms { count: u32, each: Seconds },
}

impl<'a> Task<'a> {
    pub(super) fn of(goal: &Goal, subject: &Subject<'a>) -> Self {
        let terms = goal.terms();
        let limit = terms.time_limit;
        let target = terms.target.map(|id| subject.tuning.enemy(id));
        let task =
            match (goal.tactic(), goal.amount()) {
                (Tactic::Approach | Tactic::Outeat, Some(amount)) => {
                    Some(Self::Wreck { amount, limit, rival: target })
                }
                (Tactic::Approach | Tactic::Outeat, None) => {
                    Some(limit.map_or(Self::FellLandmarks, Self::Last))
                }
                (Tactic::Duel, _) => target.map(Self::Duel),
                (Tactic::Intercept, _) => target
                    .zip(goal.targets())
                    .map(|(truck, all)| Self::Convoy { truck, count: all.count, gap: all.every }),
                (Tactic::Escort, _) => target.map(Self::Escort),
                (Tactic::Ambush, _) => terms.trains.map(Self::Trains),
                (Tactic::Silence, _) => {
                    terms.alarms.zip(limit).map(|(count, each)| Self::Alarms { count, each })
                }
            };
        task.expect("a goal has the terms that its tactic needs")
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
            Self::FellLandmarks | Self::Duel(_) | Self::Convoy { .. } => return None,
        };
        Some(longest.ticks())
    }
}
