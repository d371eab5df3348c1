//! Wreck every truck before it leaves by a connection.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective, Tactic, Targets};
use crate::rules::content::enemy::{EnemyId, Movement};
use crate::rules::units::Seconds;

pub(crate) const KIND: Kind = Kind {
    name: "convoy",
    emblem: Emblem::Car,
    keys: &["target", "trucks", "truckGap"],
    read: |terms| {
        Some(Box::new(Convoy {
            kind: terms.target?,
            count: terms.trucks?,
            every: terms.truck_gap?,
        }))
    },
    city_needs: &[Need {
        is_met: |city| city.connections >= 2,
        message: "a convoy needs a way in and a way out",
        help: "give the city 2 or more `connections`",
    }],
    target_needs: &[Need {
        is_met: |kind| kind.moves == Movement::Flees,
        message: "a convoy's target does not flee",
        help: "name a kind whose `moves` is \"flees\"",
    }],
    furnish: |_, _| {},
    invent: |inputs| {
        let kind = *inputs.dice.pick(inputs.trucks)?;
        Some(Convoy { kind, count: inputs.tier.targets, every: inputs.tier.truck_gap }.terms())
    },
};

#[derive(Debug)]
struct Convoy {
    kind: EnemyId,
    count: u32,
    every: Seconds,
}

impl Objective for Convoy {
    fn terms(&self) -> Terms {
        Terms {
            target: Some(self.kind),
            trucks: Some(self.count),
            truck_gap: Some(self.every),
            ..Terms::default()
        }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        Standing::untimed(facts.targets_wrecked, self.count)
    }

    fn targets(&self) -> Option<Targets> {
        Some(Targets { kind: self.kind, count: self.count, every: self.every.ticks() })
    }

    fn tactic(&self) -> Tactic {
        Tactic::Intercept
    }
}
