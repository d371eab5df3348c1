//! Bring down every landmark and monument.

use super::Terms;
use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective};
use crate::rules::content::special::Special;

pub(crate) const KIND: Kind = Kind {
    name: "landmarks",
    emblem: Emblem::Star,
    keys: &[],
    read: |_| Some(Box::new(Landmarks)),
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
    target_needs: &[],
    furnish: |features, tier| features.landmarks = tier.targets as u8,
    invent: |_| Some(Landmarks.terms()),
};

#[derive(Debug)]
struct Landmarks;

impl Objective for Landmarks {
    fn terms(&self) -> Terms {
        Terms::default()
    }

    fn standing(&self, facts: &Facts) -> Standing {
        Standing::untimed(facts.marked_fallen, facts.marked)
    }

    fn marks(&self) -> &'static [Special] {
        &[Special::Landmark, Special::Monument]
    }
}
