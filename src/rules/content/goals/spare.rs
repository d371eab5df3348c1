//! Fill the Destruct-O-Meter, and leave every landmark standing.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective};
use crate::rules::content::special::Special;

pub(crate) const KIND: Kind = Kind {
    name: "spare",
    emblem: Emblem::Star,
    keys: &["destructGoal"],
    read: |terms| Some(Box::new(Spare { amount: terms.destruct_goal? })),
    city_needs: &[Need {
        is_met: |city| city.census.count(Special::Landmark) > 0,
        message: "type 8 needs a landmark to spare",
        help: "add \"landmarks\": and then how many, or paint one",
    }],
    target_needs: &[],
    furnish: |_, _| {},
    invent: |_| None,
};

#[derive(Debug)]
struct Spare {
    amount: u32,
}

impl Objective for Spare {
    fn terms(&self) -> Terms {
        Terms { destruct_goal: Some(self.amount), ..Terms::default() }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        let is_forfeit = facts.wards_fallen > 0;
        Standing { is_forfeit, ..Standing::untimed(facts.tally.destruction, self.amount) }
    }

    fn wards(&self) -> &'static [Special] {
        &[Special::Landmark]
    }
}
