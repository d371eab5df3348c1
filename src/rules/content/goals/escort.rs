//! Clear a path across the city for something that cannot stop.

use super::{Emblem, Facts, Kind, Need, Quarry, Standing, Tactic, Task, Terms};
use crate::rules::content::enemy::Movement;

pub(super) const KIND: Kind = Kind {
    keys: &["target"],
    quarry: Quarry::Obstacles,
    tactic: Tactic::Escort,
    city_needs: &[Need::ALL_WITHIN_REACH],
    target_needs: &[Need {
        is_met: |kind| kind.moves == Movement::Rolls,
        message: "the runaway does not roll",
        help: "name a kind whose `moves` is \"rolls\"",
    }],
    task: |terms, tuning| Some(Task::Escort(tuning.enemy(terms.target?))),
    ..Kind::new("escort", Emblem::Car, standing)
};

fn standing(_: Terms, facts: &Facts) -> Option<Standing> {
    let is_forfeit = facts.goal_progress.is_spoilt;
    Some(Standing { is_forfeit, ..Standing::untimed(facts.goal_progress.done, 100) })
}
