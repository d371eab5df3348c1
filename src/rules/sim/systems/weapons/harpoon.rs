//! A line that holds the monster and drains it. Stretched, it pulls its owner over.

use crate::rules::content::Attack;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::sim::systems::{demolition, energy, wrecking};
use crate::rules::sim::{Cause, Setup};

/// It misses a monster that is within this many tiles of the end of its line.
const MISSED: f32 = 1.0;
/// Hits that the owner deals to what it falls on.
const WEIGHT: u8 = 20;

pub(super) fn hold(
    state: &mut State,
    setup: &Setup,
    index: usize,
    attack: &Attack,
    is_last: bool,
) -> bool {
    let enemy = &state.army.enemies[index];
    let from = enemy.at;
    let harm = enemy.harm();
    let body = setup.kind_of(enemy).body;
    let prey = nearest_monster(&state.monsters, from);
    let Some(&monster) = state.up().find(|monster| monster.at == prey) else { return false };
    let is_hooked = state.now <= monster.held_until;
    if from.distance(prey) <= attack.carry() - if is_hooked { 0.0 } else { MISSED } {
        let damage = if energy::is_exposed(state, monster.seat) { attack.damage } else { 0.0 };
        energy::hold(state, setup, monster.seat, harm, damage);
        return !is_last;
    }
    if is_hooked {
        wrecking::wreck_enemy(state, setup, Cause::Blunder.by(monster.seat), index);
        let by = Cause::Topple.by(monster.seat);
        let landing = from + from.towards(prey) * body;
        demolition::strike_around(state, setup, by, landing, body, WEIGHT);
    }
    false
}
