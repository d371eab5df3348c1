//! Things that reach out from one place.

use std::f32::consts::TAU;

use super::harm::{daze, fresh_buildings, frost, strike_all, strike_enemies};
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Force, State};
use crate::rules::sim::systems::fire;
use crate::rules::units::Portable;

/// A ring that races out, striking all that it passes and wiping out shots.
pub(super) fn toll(state: &mut State, setup: &Setup, force: &mut Force) {
    let (centre, radius) = (force.origin, force.effect.reach * force.share(state.now));
    daze(state, centre, radius, state.now + setup.rules().army.daze.ticks());
    strike_enemies(state, setup, force, |enemy| enemy.at.distance(centre) <= radius);
    state.shells.retain(|shell| shell.at.distance(centre) > radius);
    let buildings = fresh_buildings(state, force, centre, radius);
    strike_all(state, setup, force, &buildings, centre);
}

/// Every building but a monument is left with one hit, and the army stands still until the thaw.
pub(super) fn freeze(state: &mut State, _setup: &Setup, force: &mut Force) {
    let (centre, radius) = (force.origin, force.spread(state.now));
    daze(state, centre, radius, force.ends());
    for building in fresh_buildings(state, force, centre, radius) {
        frost(state, building);
    }
}

/// A beam that goes once round. `at` is its far end.
pub(super) fn sweep(state: &mut State, setup: &Setup, force: &mut Force) {
    let beam = force.direction.turned(TAU * force.share(state.now));
    let (origin, radius) = (force.origin, force.effect.radius);
    force.at = origin + beam * force.effect.reach;
    for step in 1..=force.effect.reach as u32 {
        let spot = origin + beam * step as f32;
        strike_enemies(state, setup, force, |enemy| enemy.at.distance(spot) <= radius);
        let buildings = fresh_buildings(state, force, spot, radius);
        strike_all(state, setup, force, &buildings, origin);
        buildings.into_iter().for_each(|building| fire::ignite(state, setup, force.by, building));
    }
}
