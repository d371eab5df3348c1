//! Fill the Destruct-O-Meter, and leave every landmark standing.

use super::{Emblem, Facts, Kind, Need, Standing, Task, Terms};
use crate::rules::content::special::Special;

pub(super) const KIND: Kind = Kind {
    keys: &["destructGoal"],
    wards: &[Special::Landmark],
    city_needs: &[Need {
        is_met: |city| city.census.count(Special::Landmark) > 0,
        message: "type 8 needs a landmark to spare",
        help: "add \"landmarks\": and then how many, or paint one",
    }],
    task: |terms, _| Some(Task::Wreck { amount: terms.destruct_goal?, limit: None, rival: None }),
    ..Kind::new("spare", Emblem::Star, standing)
};

fn standing(terms: Terms, facts: &Facts) -> Option<Standing> {
    let meter = Standing::untimed(facts.tally.destruction, terms.destruct_goal?);
    Some(Standing { is_forfeit: facts.wards_fallen > 0, ..meter })
}
