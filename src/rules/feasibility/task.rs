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
        let task = || {
            Some(match goal.tactic() {
                Tactic::Approach | Tactic::Outeat => match goal.amount() {
                    Some(amount) => Self::Wreck { amount, limit, rival: target },
                    None => limit.map_or(Self::FellLandmarks, Self::Last),
                },
                Tactic::Duel => Self::Duel(target?),
                Tactic::Intercept => {
                    let trucks = goal.targets()?;
                    Self::Convoy { truck: target?, count: trucks.count, gap: trucks.every }
                }
                Tactic::Escort => Self::Escort(target?),
                Tactic::Ambush => Self::Trains(terms.trains?),
                Tactic::Silence => Self::Alarms { count: terms.alarms?, each: limit? },
            })
        };
        task().expect("a goal has the terms that its tactic needs")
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
