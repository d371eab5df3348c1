//! Knock down each building whose alarm goes off, before its time is up.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective, Tactic};
use crate::rules::units::Seconds;

pub(crate) const KIND: Kind = Kind {
    name: "alarms",
    emblem: Emblem::Clock,
    keys: &["alarms", "timeLimit"],
    read: |terms| Some(Box::new(Alarms { count: terms.alarms?, each: terms.time_limit? })),
    city_needs: &[Need {
        is_met: |city| city.overseas.is_none(),
        message: "part of the city is cut off by water that no phase crosses",
        help: "give it a bridge, or narrow the water",
    }],
    target_needs: &[],
    furnish: |_, _| {},
    invent: |_| None,
};

#[derive(Debug)]
struct Alarms {
    count: u32,
    each: Seconds,
}

impl Objective for Alarms {
    fn terms(&self) -> Terms {
        Terms { alarms: Some(self.count), time_limit: Some(self.each), ..Terms::default() }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        let time_left = facts.goal_progress.deadline.map(|deadline| deadline - facts.now);
        Standing { time_left, ..Standing::untimed(facts.goal_progress.done, self.count) }
    }

    fn has_deadline(&self) -> bool {
        true
    }

    fn tactic(&self) -> Tactic {
        Tactic::Silence
    }
}
