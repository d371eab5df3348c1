//! Fill the Destruct-O-Meter before another ghost has eaten as much.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective, Tactic, Targets};
use crate::rules::content::enemy::{EnemyId, Movement};
use crate::rules::units::Ticks;

pub(crate) const KIND: Kind = Kind {
    name: "rival",
    emblem: Emblem::Building,
    keys: &["destructGoal", "target"],
    read: |terms| Some(Box::new(Rival { amount: terms.destruct_goal?, kind: terms.target? })),
    city_needs: &[],
    target_needs: &[Need {
        is_met: |kind| kind.moves == Movement::Grazes,
        message: "the rival does not eat",
        help: "name a kind whose `moves` is \"grazes\"",
    }],
    furnish: |_, _| {},
    invent: |_| None,
};

#[derive(Debug)]
struct Rival {
    amount: u32,
    kind: EnemyId,
}

impl Objective for Rival {
    fn terms(&self) -> Terms {
        Terms { destruct_goal: Some(self.amount), target: Some(self.kind), ..Terms::default() }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        Standing {
            rival: Some(facts.goal_progress.rival),
            is_forfeit: facts.goal_progress.rival >= self.amount,
            ..Standing::untimed(facts.tally.destruction, self.amount)
        }
    }

    fn targets(&self) -> Option<Targets> {
        Some(Targets { kind: self.kind, count: 1, every: Ticks(0) })
    }

    fn tactic(&self) -> Tactic {
        Tactic::Outeat
    }
}
