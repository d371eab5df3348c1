//! Fill the Destruct-O-Meter in time.

use super::{Emblem, Facts, Kind, Standing, Task, Terms};
use crate::rules::units::Seconds;

pub(super) const KIND: Kind = Kind {
    keys: &["destructGoal", "timeLimit"],
    has_deadline: true,
    task: |terms, _| {
        Some(Task::Wreck { amount: terms.destruct_goal?, limit: terms.time_limit, rival: None })
    },
    invent: |inputs| {
        let seconds = inputs.destruction?.div_ceil(inputs.tier.pace).next_multiple_of(5).min(3600);
        let time_limit = Some(Seconds(seconds as f32));
        Some(Terms { destruct_goal: inputs.destruction, time_limit, ..Terms::default() })
    },
    ..Kind::new("clock", Emblem::Building, standing)
};

fn standing(terms: Terms, facts: &Facts) -> Option<Standing> {
    let time_left = Some((terms.time_limit? * facts.leniency).ticks() - facts.now);
    Some(Standing { time_left, ..Standing::untimed(facts.tally.destruction, terms.destruct_goal?) })
}
