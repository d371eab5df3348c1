//! Bring down every landmark and monument.

use super::facts::{Facts, Standing};
use super::objective::{Emblem, Kind, Need, Objective, Terms};
use crate::rules::content::special::Special;

pub(crate) const KIND: Kind = Kind {
    name: "landmarks",
    emblem: Emblem::Star,
    keys: &[],
    read: |_| Some(Box::new(Landmarks)),
    city_needs: &[Need {
        is_met: |city| city.has_landmark,
        message: "type 4 needs a landmark",
        help: "add \"landmarks\": and then how many, give a planned city `monuments`, or paint one",
    }],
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
