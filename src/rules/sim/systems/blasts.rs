//! Fuel depots and the like go off, wrecking all round them.

use super::{demolition, wrecking};
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Blast, State};
use crate::rules::units::Point;

pub(crate) fn detonate(state: &mut State, setup: &Setup) {
    while let Some(index) = state.blasts.iter().position(|blast| blast.goes_off <= state.now) {
        let Blast { at: centre, radius, hits, by: culprit, .. } = state.blasts.remove(index);
        let by = culprit.seat;
        let is_near = |at: Point| at.distance(centre) <= radius;
        state.events.push(Event::Exploded { by, at: centre, radius });
        wrecking::harm_enemies(state, setup, by, hits, |enemy, kind| {
            enemy.at.distance(centre) <= radius + kind.body / 2.0
        });
        wrecking::squash_people(state, setup, by, is_near);
        wrecking::crush_cars(state, setup, by, is_near);
        demolition::strike_around(state, setup, culprit, centre, radius, hits);
    }
}
