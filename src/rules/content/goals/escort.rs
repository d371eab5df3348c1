//! Clear a path across the city for something that cannot stop.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective, Tactic, Targets};
use crate::rules::content::enemy::{EnemyId, Movement};
use crate::rules::units::Ticks;

pub(crate) const KIND: Kind = Kind {
    name: "escort",
    emblem: Emblem::Car,
    keys: &["target"],
    read: |terms| Some(Box::new(Escort { kind: terms.target? })),
    city_needs: &[Need {
        is_met: |city| city.overseas.is_none(),
        message: "part of the city is cut off by water that no phase crosses",
        help: "give it a bridge, or narrow the water",
    }],
    target_needs: &[Need {
        is_met: |kind| kind.moves == Movement::Rolls,
        message: "the runaway does not roll",
        help: "name a kind whose `moves` is \"rolls\"",
    }],
    furnish: |_, _| {},
    invent: |_| None,
};

#[derive(Debug)]
struct Escort {
    kind: EnemyId,
}

impl Objective for Escort {
    fn terms(&self) -> Terms {
        Terms { target: Some(self.kind), ..Terms::default() }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        Standing {
            is_forfeit: facts.goal_progress.is_spoilt,
            ..Standing::untimed(facts.goal_progress.done, 100)
        }
    }

    fn targets(&self) -> Option<Targets> {
        Some(Targets { kind: self.kind, count: 1, every: Ticks(0) })
    }

    fn tactic(&self) -> Tactic {
        Tactic::Escort
    }
}
