//! Barracks send out vehicles and radars call in aircraft, until they fall or lose their power.

use super::spawning;
use crate::rules::content::{Movement, Sender, Special};
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::units::Tile;

pub fn work_outposts(state: &mut State, setup: &Setup) {
    let rules = &setup.rules().specials;
    for index in 0..state.ground.specials.len() {
        let (tile, sender, outpost) = match state.ground.specials[index] {
            (tile, Special::Barracks) => (tile, Sender::Barracks, &rules.barracks),
            (tile, Special::Radar) => (tile, Sender::Radar, &rules.radar),
            _ => continue,
        };
        // Each keeps its own beat, so that they do not all send at once.
        let is_due = (state.now.0 + 97 * index as u32).is_multiple_of(outpost.every.ticks().0);
        let is_roused = || {
            nearest_monster(&state.monsters, tile.centre()).distance(tile.centre()) <= outpost.range
        };
        if is_due
            && is_roused()
            && state.ground.standing(tile).is_some()
            && !is_dark(state, setup, tile)
        {
            send(state, setup, tile, sender);
        }
    }
}

/// Whether the tile is in the district of a fallen power plant.
pub fn is_dark(state: &State, setup: &Setup, tile: Tile) -> bool {
    let district = setup.rules().specials.plant.district;
    state
        .ground
        .find(Special::Plant, false)
        .any(|plant| plant.centre().distance(tile.centre()) <= district)
}

fn send(state: &mut State, setup: &Setup, tile: Tile, sender: Sender) {
    let kinds = &setup.tuning.enemies;
    let choices = (0..kinds.len()).filter(|&kind| kinds[kind].sent_by == Some(sender));
    let Some(kind) = state.dice.choose(choices).filter(|_| spawning::room(state, setup) > 0) else {
        return;
    };
    if kinds[kind].moves != Movement::Drives {
        return spawning::call(state, setup, kind, 1);
    }
    let is_free = |&next: &Tile| state.ground.is_open(next) && state.army.holder(next).is_none();
    if let Some(door) = tile.neighbors().into_iter().find(is_free) {
        spawning::arrive(state, setup, kind, door.centre(), Vec::new());
    }
}
