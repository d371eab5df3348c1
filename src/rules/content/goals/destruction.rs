//! Fill the Destruct-O-Meter.

use super::{Emblem, Facts, Kind, Standing, Task, Terms};

pub(super) const KIND: Kind = Kind {
    keys: &["destructGoal"],
    task: |terms, _| Some(Task::Wreck { amount: terms.destruct_goal?, limit: None, rival: None }),
    invent: |inputs| Some(Terms { destruct_goal: inputs.destruction, ..Terms::default() }),
    ..Kind::new("destruction", Emblem::Building, standing)
};

fn standing(terms: Terms, facts: &Facts) -> Option<Standing> {
    Some(Standing::untimed(facts.tally.destruction, terms.destruct_goal?))
}
