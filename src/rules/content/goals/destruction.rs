//! Fill the Destruct-O-Meter.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Objective};

pub(crate) const KIND: Kind = Kind {
    name: "destruction",
    emblem: Emblem::Building,
    keys: &["destructGoal"],
    read: |terms| Some(Box::new(Destruction { amount: terms.destruct_goal? })),
    city_needs: &[],
    target_needs: &[],
    furnish: |_, _| {},
    invent: |inputs| Some(Destruction { amount: inputs.destruction? }.terms()),
};

#[derive(Debug)]
pub(crate) struct Destruction {
    pub amount: u32,
}

impl Objective for Destruction {
    fn terms(&self) -> Terms {
        Terms { destruct_goal: Some(self.amount), ..Terms::default() }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        Standing::untimed(facts.tally.destruction, self.amount)
    }
}
