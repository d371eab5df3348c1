//! A leap, through the air or under the ground, onto a mark where the monster stood.

use super::marks::mark;
use crate::rules::content::Attack;
use crate::rules::sim::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::sim::systems::{crushing, demolition};
use crate::rules::units::{Portable, Ticks};

/// It keeps the tile that it is bound for as its route. One that keeps to tiles leaps on the spot.
pub(super) fn fire(state: &mut State, setup: &Setup, index: usize, attack: &Attack) {
    let landing = nearest_monster(&state.monsters, state.army.enemies[index].at).tile();
    mark(state, index, attack, landing.centre(), 0.0);
    let enemy = &mut state.army.enemies[index];
    if !setup.kind_of(enemy).moves.keeps_to_tiles() {
        enemy.route = vec![landing];
    }
}

pub(super) fn travel(
    state: &mut State,
    setup: &Setup,
    index: usize,
    _: &Attack,
    is_last: bool,
) -> bool {
    let now = state.now;
    let enemy = &mut state.army.enemies[index];
    if !setup.kind_of(enemy).moves.keeps_to_tiles()
        && let Some(landing) = enemy.route.first()
        && let Some(left) = enemy.stance.ticks_left(now)
    {
        enemy.facing = (landing.centre() - enemy.at).unit_or(enemy.facing);
        enemy.at = enemy.at.lerp(landing.centre(), 1.0 / (left + Ticks(1)).0 as f32);
    }
    if is_last && setup.is_solid(setup.kind_of(enemy)) {
        crushing::crush_under(state, setup, index);
    } else if is_last {
        demolition::flatten_under(state, setup, index);
    }
    !is_last
}
