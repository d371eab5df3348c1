//! Driving from tile to tile, until there is a clear shot.
//!
//! Drivers follow the shared field, which falls to the nearest monster over roads and rubble. One
//! that is stuck behind another near the fight searches for its own way to a firing place.

use pathfinding::prelude::astar;

use crate::rules::sim::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::sim::systems::sighting::has_clear_shot;
use crate::rules::units::{Ticks, Tile};

/// A detour keeps within this many steps of the monster, which bounds the search.
const FLANK: u32 = 9;

pub(crate) fn drive(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let enemy = &state.army.enemies[index];
    if !enemy.is_under_way() {
        if has_clear_shot(state, setup, enemy, enemy.at) {
            return state.army.enemies[index].route.clear();
        }
        if !set_off(state, setup, index) {
            return;
        }
    }
    state.army.advance(index, distance);
}

fn is_free(state: &State, tile: Tile) -> bool {
    !state.army.is_claimed(tile) && state.ground.is_open(tile)
}

/// Says whether it could.
fn set_off(state: &mut State, setup: &Setup, index: usize) -> bool {
    let planned = state.army.enemies[index].route.pop().filter(|&tile| is_free(state, tile));
    let enemy = &state.army.enemies[index];
    let is_straight_on = |tile: &Tile| *tile == (enemy.at + enemy.facing).tile();
    let here = enemy.at.tile();
    let lead = state.distances.lead(here, enemy.lead);
    let unclaimed = lead.ways(here, |tile| state.army.is_claimed(tile));
    let downhill = unclaimed.filter(|&tile| state.ground.is_open(tile));
    let next = planned.or_else(|| downhill.max_by_key(is_straight_on));

    let enemy = &mut state.army.enemies[index];
    enemy.lead = lead;
    if planned.is_none() {
        enemy.route.clear();
    }
    enemy.waited = if next.is_some() { Ticks(0) } else { enemy.waited + Ticks(1) };
    if let Some(tile) = next {
        state.army.head_for(index, tile);
    } else if enemy.waited >= setup.rules().army.patience.ticks() {
        enemy.waited = Ticks(0);
        state.army.enemies[index].route = find_detour(state, setup, index).unwrap_or_default();
    }
    next.is_some()
}

/// The shortest way past the other enemies to a tile with a clear shot, last tile first.
fn find_detour(state: &State, setup: &Setup, index: usize) -> Option<Vec<Tile>> {
    let enemy = &state.army.enemies[index];
    let prey = nearest_monster(&state.monsters, enemy.at);
    let range = setup.attack_of(enemy)?.range;
    let is_usable = |tile: Tile| tile.steps_to(prey.tile()) <= FLANK && is_free(state, tile);
    let onward = |&tile: &Tile| tile.steps(is_usable);
    onward(&enemy.at.tile()).next()?;
    let guess = |tile: &Tile| (tile.centre().distance(prey) - range) as u32;
    let has_shot = |tile: &Tile| has_clear_shot(state, setup, enemy, tile.centre());
    let (route, _) = astar(&enemy.at.tile(), onward, guess, has_shot)?;
    Some(route.into_iter().skip(1).rev().collect())
}
