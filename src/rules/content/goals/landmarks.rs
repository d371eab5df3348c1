//! Bring down every landmark and monument.

use super::{Emblem, Facts, Kind, Need, Standing, Task, Terms};
use crate::rules::content::special::Special;

pub(super) const KIND: Kind = Kind {
    marks: &[Special::Landmark, Special::Monument],
    city_needs: &[
        Need {
            is_met: |city| city.has_landmark || city.overseas.is_some_and(|it| it.has_landmark),
            message: "type 4 needs a landmark",
            help: "add \"landmarks\": and then how many, give a planned city `monuments`, or paint one",
        },
        Need {
            is_met: |city| city.overseas.is_none_or(|overseas| !overseas.has_landmark),
            message: "a landmark is cut off by water that no phase crosses",
            help: "give it a bridge, narrow the water, or give the level `growth` to a form that wades",
        },
    ],
    task: |_, _| Some(Task::FellLandmarks),
    furnish: |features, tier| features.landmarks = tier.targets as u8,
    invent: |_| Some(Terms::default()),
    ..Kind::new("landmarks", Emblem::Star, standing)
};

fn standing(_: Terms, facts: &Facts) -> Option<Standing> {
    Some(Standing::untimed(facts.marked_fallen, facts.marked))
}
