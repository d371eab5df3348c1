//! Wreck every truck before it leaves by a connection.

use super::{Emblem, Facts, Kind, Need, Quarry, Standing, Tactic, Task, Terms};
use crate::rules::content::enemy::Movement;

pub(super) const KIND: Kind = Kind {
    keys: &["target", "trucks", "truckGap"],
    quarry: Quarry::Targets,
    tactic: Tactic::Intercept,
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
    task: |terms, tuning| {
        let truck = tuning.enemy(terms.target?);
        Some(Task::Convoy { truck, count: terms.trucks?, gap: terms.truck_gap?.ticks() })
    },
    invent: |inputs| {
        let target = inputs.dice.pick(inputs.trucks).copied();
        let truck_gap = Some(inputs.tier.truck_gap);
        Some(Terms { target, trucks: Some(inputs.tier.targets), truck_gap, ..Terms::default() })
    },
    ..Kind::new("convoy", Emblem::Car, standing)
};

fn standing(terms: Terms, facts: &Facts) -> Option<Standing> {
    Some(Standing::untimed(facts.targets_wrecked, terms.trucks?))
}
