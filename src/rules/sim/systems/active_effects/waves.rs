//! Things that reach out from one place.

use std::f32::consts::TAU;

use super::harm::{daze, fresh_buildings, frost, spares, strike_all, strike_enemies};
use crate::rules::sim::Setup;
use crate::rules::sim::state::{ActiveEffect, State};
use crate::rules::sim::systems::fire;
use crate::rules::units::Portable;

/// A ring that races out, striking all that it passes and wiping out shots.
pub(super) fn toll(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    let centre = active.origin;
    let radius = active.effect.reach * active.share(state.now);
    daze(state, centre, radius, state.now + setup.rules().army.daze.ticks());
    strike_enemies(state, setup, active, |enemy| enemy.at.distance(centre) <= radius);
    state.shells.retain(|shell| shell.at.distance(centre) > radius);
    let buildings = fresh_buildings(state, active, centre, radius);
    strike_all(state, setup, active, &buildings, centre);
}

/// Every building but a monument is left with one hit, and the army stands still until the thaw.
pub(super) fn freeze(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    let centre = active.origin;
    let radius = active.spread(state.now);
    daze(state, centre, radius, active.ends());
    for building in fresh_buildings(state, active, centre, radius) {
        if !spares(state, setup, active, building) {
            frost(state, building);
        }
    }
}

/// A beam that goes once round. `at` is its far end.
pub(super) fn sweep(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    let beam = active.direction.turned(TAU * active.share(state.now));
    let origin = active.origin;
    let radius = active.effect.radius;
    active.at = origin + beam * active.effect.reach;
    for step in 1..=active.effect.reach as u32 {
        let spot = origin + beam * step as f32;
        strike_enemies(state, setup, active, |enemy| enemy.at.distance(spot) <= radius);
        let buildings = fresh_buildings(state, active, spot, radius);
        strike_all(state, setup, active, &buildings, origin);
        buildings.into_iter().for_each(|building| fire::ignite(state, setup, active.by, building));
    }
}
