//! In a tile, a church or a park is a bare shape and a point with its name. They are put together again.

use glam::DVec2;

use crate::rules::content::MonumentLook;
use crate::rules::hometown::{Feature, Thing, encloses};
use crate::rules::units::Plane;

/// Far more than any town has.
const MOST_LABELS: usize = 2000;

pub(super) fn attach(features: Vec<Feature>, plane: Plane) -> Vec<Feature> {
    let is_a_label =
        |it: &Feature| it.lines[0].len() == 1 && matches!(it.thing, Thing::Site | Thing::Cover(_));
    let (labels, mut features): (Vec<_>, Vec<_>) = features.into_iter().partition(is_a_label);
    let outlines: Vec<Outline> = features.iter().map(|it| Outline::of(it, plane)).collect();
    for label in labels.into_iter().take(MOST_LABELS) {
        let at = plane.metres(label.lines[0][0]);
        let suits = |shape: &Feature| match label.thing {
            Thing::Site => matches!(shape.thing, Thing::Building { .. }),
            cover => shape.thing == cover,
        };
        let owner = (0..outlines.len()).find(|&it| outlines[it].holds(at) && suits(&features[it]));
        let fame = |it: &Feature| it.sight.map(|sight| sight.fame);
        match owner.map(|index| &mut features[index]) {
            Some(owner) if fame(owner) <= fame(&label) => {
                owner.sight = label.sight;
                owner.name = label.name;
            }
            None if label.sight.is_some_and(|it| it.look != MonumentLook::Hall) => {
                features.push(label)
            }
            _ => {}
        }
    }
    features
}

struct Outline {
    rings: Vec<Vec<DVec2>>,
    corners: [DVec2; 2],
}

impl Outline {
    fn of(feature: &Feature, plane: Plane) -> Self {
        let rings: Vec<Vec<_>> = feature
            .lines
            .iter()
            .map(|it| it.iter().map(|&at| plane.metres(at)).collect())
            .collect();
        let widen = |[low, high]: [DVec2; 2], &at: &DVec2| [low.min(at), high.max(at)];
        Self { corners: rings.iter().flatten().fold([DVec2::MAX, DVec2::MIN], widen), rings }
    }

    fn holds(&self, at: DVec2) -> bool {
        at.cmpge(self.corners[0]).all()
            && at.cmple(self.corners[1]).all()
            && encloses(&self.rings, at)
    }
}
