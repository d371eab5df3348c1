//! Barracks send out vehicles and radars call in aircraft, until they fall or lose their power.

use super::spawning;
use crate::rules::content::{EnemyKind, Movement, Sender, Special};
use crate::rules::sim::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::units::{Lot, Tile};

pub(crate) fn work_outposts(state: &mut State, setup: &Setup) {
    let rules = &setup.rules().specials;
    for index in 0..state.ground.specials.len() {
        let building = state.ground.specials[index];
        let (sender, outpost) = match building.special {
            Some(Special::Barracks) => (Sender::Barracks, &rules.barracks),
            Some(Special::Radar) => (Sender::Radar, &rules.radar),
            _ => continue,
        };
        // Each keeps its own beat, so that they do not all send at once.
        let is_due = (state.now.0 + 97 * index as u32).is_multiple_of(outpost.every.ticks().0);
        let at = building.lot.centre();
        let is_roused = || nearest_monster(&state.monsters, at).distance(at) <= outpost.range;
        let works = || state.ground.hits_of(building) > 0 && !is_dark(state, setup, at.tile());
        if is_due && is_roused() && works() {
            send(state, setup, building.lot, sender);
        }
    }
}

/// Whether the tile is in the district of a fallen power plant, or an event has cut all power.
pub(crate) fn is_dark(state: &State, setup: &Setup, tile: Tile) -> bool {
    let district = setup.rules().specials.plant.district;
    let mut fallen = state.ground.find(&[Special::Plant], false);
    state.script.is_dark || fallen.any(|it| it.lot.centre().distance(tile.centre()) <= district)
}

fn send(state: &mut State, setup: &Setup, lot: Lot, sender: Sender) {
    let kinds = &setup.tuning.enemies;
    // A kind that came with later data must not turn up in levels that were written before it.
    let is_known =
        |kind: &EnemyKind| kind.since.is_first() || setup.mission.enemies.contains(&kind.id);
    let is_sent = |kind: &EnemyKind| kind.sent_by == Some(sender) && is_known(kind);
    let choices = (0..kinds.len()).filter(|&kind| is_sent(&kinds[kind]));
    let Some(kind) = state.dice.choose(choices) else { return };
    if spawning::room(state, setup) == 0 {
        return;
    }
    if kinds[kind].moves != Movement::Drives {
        return spawning::call(state, setup, kind, 1);
    }
    let is_free = |&next: &Tile| state.ground.is_open(next) && state.army.holder(next).is_none();
    if let Some(door) = lot.neighbors().find(is_free) {
        spawning::arrive(state, setup, kind, door.centre());
    }
}
