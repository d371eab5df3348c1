//! Flying over the roofs: circling the monster, or passing straight over it.

use crate::rules::sim::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::units::{Portable, Seconds};

/// The share of its weapon's range at which a flier circles.
const ORBIT: f32 = 0.7;
/// One that is going home is gone when it is this many tiles from the monster.
const GONE: f32 = 18.0;
/// How long one that only passes stays, if its kind does not say.
const ONE_PASS: Seconds = Seconds(3.0);

pub(crate) fn fly(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let form = state.form();
    let enemy = &mut state.army.enemies[index];
    let kind = setup.kind_of(enemy);
    let prey = nearest_monster(&state.monsters, enemy.at);
    let inward = (prey - enemy.at).unit_or(enemy.facing);
    let gap = enemy.at.distance(prey);
    if kind.stay.is_some_and(|stay| state.now - enemy.arrived >= stay.ticks()) {
        enemy.facing = -inward;
        return pass(state, setup, index, 2.0 * distance);
    }
    // Odd and even ones circle opposite ways, and so spread out. A boss only hovers.
    let orbit = setup
        .attack_of(enemy)
        .map_or(3.0, |attack| attack.range * ORBIT)
        .min(setup.rules().army.standoff + 1.0);
    let (orbit, circling) =
        if kind.health > 1 { (setup.standoff(enemy, form), 0.0) } else { (orbit, 0.35) };
    let closing = (gap - orbit).clamp(-circling, 1.0);
    let sideways = inward.perp() * if enemy.id.is_multiple_of(2) { circling } else { -circling };
    enemy.at += (inward * closing + sideways).at_most(1.0) * distance;
    enemy.facing = inward;
}

pub(crate) fn pass(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let enemy = &mut state.army.enemies[index];
    enemy.at += enemy.facing * distance;
    let is_done =
        state.now - enemy.arrived >= setup.kind_of(enemy).stay.unwrap_or(ONE_PASS).ticks();
    if is_done && enemy.at.distance(nearest_monster(&state.monsters, enemy.at)) > GONE {
        state.army.remove(index);
    }
}
