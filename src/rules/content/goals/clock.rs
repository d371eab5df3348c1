//! Fill the Destruct-O-Meter in time.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Objective};
use crate::rules::units::Seconds;

pub(crate) const KIND: Kind = Kind {
    name: "clock",
    emblem: Emblem::Building,
    keys: &["destructGoal", "timeLimit"],
    read: |terms| Some(Box::new(Clock { amount: terms.destruct_goal?, limit: terms.time_limit? })),
    city_needs: &[],
    target_needs: &[],
    furnish: |_, _| {},
    invent: |inputs| {
        let amount = inputs.destruction?;
        let seconds = amount.div_ceil(inputs.tier.pace).next_multiple_of(5).min(3600);
        Some(Clock { amount, limit: Seconds(seconds as f32) }.terms())
    },
};

#[derive(Debug)]
struct Clock {
    amount: u32,
    limit: Seconds,
}

impl Objective for Clock {
    fn terms(&self) -> Terms {
        Terms { destruct_goal: Some(self.amount), time_limit: Some(self.limit), ..Terms::default() }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        let time_left = Some((self.limit * facts.leniency).ticks() - facts.now);
        Standing { time_left, ..Standing::untimed(facts.tally.destruction, self.amount) }
    }

    fn has_deadline(&self) -> bool {
        true
    }
}
