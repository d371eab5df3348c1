//! Last until the clock runs out.

use super::{Emblem, Facts, Kind, Standing, Task, Terms};

pub(super) const KIND: Kind = Kind {
    keys: &["timeLimit"],
    renews: true,
    task: |terms, _| terms.time_limit.map(Task::Last),
    invent: |inputs| Some(Terms { time_limit: Some(inputs.tier.survival), ..Terms::default() }),
    ..Kind::new("survival", Emblem::Clock, standing)
};

fn standing(terms: Terms, facts: &Facts) -> Option<Standing> {
    let limit = terms.time_limit?.ticks();
    Some(Standing { time_left: Some(limit - facts.now), ..Standing::untimed(facts.now.0, limit.0) })
}
