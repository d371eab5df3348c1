//! Fill the Destruct-O-Meter before another ghost has eaten as much.

use super::{Emblem, Facts, Kind, Need, Standing, Task, Terms};
use crate::rules::content::enemy::Movement;

pub(super) const KIND: Kind = Kind {
    keys: &["destructGoal", "target"],
    target_needs: &[Need {
        is_met: |kind| kind.moves == Movement::Grazes,
        message: "the rival does not eat",
        help: "name a kind whose `moves` is \"grazes\"",
    }],
    task: |terms, tuning| {
        let rival = Some(tuning.enemy(terms.target?));
        Some(Task::Wreck { amount: terms.destruct_goal?, limit: None, rival })
    },
    ..Kind::new("rival", Emblem::Building, standing)
};

fn standing(terms: Terms, facts: &Facts) -> Option<Standing> {
    let own = Standing::untimed(facts.tally.destruction, terms.destruct_goal?);
    let eaten = facts.goal_progress.rival;
    Some(Standing { rival: Some(eaten), is_forfeit: eaten >= own.total, ..own })
}
