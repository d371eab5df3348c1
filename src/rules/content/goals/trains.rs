//! Derail every train before it has crossed the city.

use super::{Emblem, Facts, Kind, Need, Quarry, Standing, Tactic, Task, Terms};

pub(super) const KIND: Kind = Kind {
    keys: &["trains"],
    quarry: Quarry::Train,
    tactic: Tactic::Ambush,
    city_needs: &[Need {
        is_met: |city| city.has_railway,
        message: "type 9 needs a railway",
        help: "choose the plan `town`, at least 40 tiles each way and with 6 `connections` or fewer, or draw a line",
    }],
    task: |terms, _| terms.trains.map(Task::Trains),
    ..Kind::new("trains", Emblem::Car, standing)
};

fn standing(terms: Terms, facts: &Facts) -> Option<Standing> {
    let derailed = Standing::untimed(facts.goal_progress.done, terms.trains?);
    Some(Standing { countdown: facts.lull, is_forfeit: facts.goal_progress.is_spoilt, ..derailed })
}
