//! Derail every train before it has crossed the city.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective, Tactic};

pub(crate) const KIND: Kind = Kind {
    name: "trains",
    emblem: Emblem::Car,
    keys: &["trains"],
    read: |terms| Some(Box::new(Trains { count: terms.trains? })),
    city_needs: &[Need {
        is_met: |city| city.has_railway,
        message: "type 9 needs a railway",
        help: "choose the plan `town`, at least 40 tiles each way and with 6 `connections` or fewer, or draw a line",
    }],
    target_needs: &[],
    furnish: |_, _| {},
    invent: |_| None,
};

#[derive(Debug)]
struct Trains {
    count: u32,
}

impl Objective for Trains {
    fn terms(&self) -> Terms {
        Terms { trains: Some(self.count), ..Terms::default() }
    }

    fn standing(&self, facts: &Facts) -> Standing {
        Standing {
            countdown: facts.lull,
            is_forfeit: facts.goal_progress.is_spoilt,
            ..Standing::untimed(facts.goal_progress.done, self.count)
        }
    }

    fn tactic(&self) -> Tactic {
        Tactic::Ambush
    }
}
