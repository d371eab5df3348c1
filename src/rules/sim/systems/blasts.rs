//! Fuel depots and the like go off, wrecking all round them.

use std::collections::BTreeSet;

use super::{demolition, wrecking};
use crate::rules::sim::state::{Blast, State};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::Point;

pub(crate) fn detonate(state: &mut State, setup: &Setup) {
    while let Some(index) = state.blasts.iter().position(|blast| blast.goes_off <= state.now) {
        let Blast { at: centre, radius, hits, by: culprit, .. } = state.blasts.remove(index);
        let by = culprit.seat;
        let covers = |at: Point, body: f32| at.distance(centre) <= radius + body / 2.0;
        state.events.push(Event::Exploded { by, at: centre, radius });
        wrecking::damage_area(state, setup, culprit, hits, &mut BTreeSet::new(), covers);
        demolition::strike_around(state, setup, culprit, centre, radius, hits);
    }
}
