//! How a solid boss wades: straight at the monster and over the city. A tower holds it up.

use crate::rules::sim::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::sim::systems::crushing;
use crate::rules::units::Portable;

/// The share of the way that it turns each tick.
const TURN: f32 = 0.06;
/// This many tiles inside its standoff it backs away, at this share of its speed. That leaves room
/// for a tower between them.
const CROWDED: f32 = -0.7;
const REVERSE: f32 = 0.7;

pub(super) fn plod(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let boss = &mut state.army.enemies[index];
    let prey = nearest_monster(&state.monsters, boss.at);
    let way = boss.at.towards(prey);
    // A little to one side, or it could never turn right round.
    let aside = boss.facing.perp() * f32::from(boss.facing.dot(way) < -0.95);
    boss.facing = boss.facing.mixed(way + aside, TURN).unit_or(boss.facing);
    let boss = &state.army.enemies[index];
    let excess = boss.at.distance(prey) - setup.standoff(boss, state.form());
    let (way, distance) = match excess {
        0.0.. => (way, distance),
        ..CROWDED => (-way, distance * REVERSE),
        _ => return,
    };
    if !state.ground.terrain().contains((boss.at + way * distance).tile()) {
        return;
    }
    if let Some(tower) = crushing::tower_ahead(state, setup, boss, way) {
        return crushing::grind(state, setup, index, tower);
    }
    state.army.enemies[index].at += way * distance;
    crushing::crush_under(state, setup, index);
}
