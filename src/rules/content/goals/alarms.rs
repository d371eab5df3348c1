//! Knock down each building whose alarm goes off, before its time is up.

use super::{Emblem, Facts, Kind, Need, Quarry, Standing, Tactic, Task, Terms};

pub(super) const KIND: Kind = Kind {
    keys: &["alarms", "timeLimit"],
    has_deadline: true,
    quarry: Quarry::Alarm,
    tactic: Tactic::Hurry,
    city_needs: &[Need::ALL_WITHIN_REACH],
    task: |terms, _| Some(Task::Alarms { count: terms.alarms?, each: terms.time_limit? }),
    ..Kind::new("alarms", Emblem::Clock, standing)
};

fn standing(terms: Terms, facts: &Facts) -> Option<Standing> {
    let time_left = facts.goal_progress.deadline.map(|deadline| deadline - facts.now);
    Some(Standing { time_left, ..Standing::untimed(facts.goal_progress.done, terms.alarms?) })
}
