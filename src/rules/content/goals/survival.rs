//! Last until the clock runs out.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Objective};
use crate::rules::units::Seconds;

pub(crate) const KIND: Kind = Kind {
    name: "survival",
    emblem: Emblem::Clock,
    keys: &["timeLimit"],
    read: |terms| Some(Box::new(Survival { limit: terms.time_limit? })),
    city_needs: &[],
    target_needs: &[],
    furnish: |_, _| {},
    invent: |inputs| Some(Survival { limit: inputs.tier.survival }.terms()),
};

#[derive(Debug)]
struct Survival {
    limit: Seconds,
}

impl Objective for Survival {
    fn terms(&self) -> Terms {
        Terms { time_limit: Some(self.limit), ..Terms::default() }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        let limit = self.limit.ticks();
        Standing { time_left: Some(limit - facts.now), ..Standing::untimed(facts.now.0, limit.0) }
    }

    fn renews(&self) -> bool {
        true
    }
}
