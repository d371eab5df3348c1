//! Driving from tile to tile, until there is a clear shot.
//!
//! Drivers follow the shared field, which falls to the nearest monster over roads and rubble. One
//! that is stuck behind another near the fight searches for its own way to a firing place.

use crate::rules::search::Search;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::sim::systems::sighting::{attack_of, has_clear_shot};
use crate::rules::units::{Ticks, Tile};

/// A detour keeps within this many steps of the monster, which bounds the search.
const FLANK: u32 = 9;

pub(crate) fn drive(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let enemy = &state.army.enemies[index];
    if !enemy.is_under_way() {
        if has_clear_shot(state, setup, enemy, enemy.at) {
            return state.army.enemies[index].route.clear();
        }
        set_off(state, setup, index);
    }
    state.army.advance(index, distance);
}

fn is_free(state: &State, tile: Tile) -> bool {
    state.ground.is_open(tile) && state.army.holder(tile).is_none()
}

fn set_off(state: &mut State, setup: &Setup, index: usize) {
    let planned = state.army.enemies[index].route.pop().filter(|&tile| is_free(state, tile));
    let enemy = &state.army.enemies[index];
    let straight_on = (enemy.at + enemy.facing).tile();
    let downhill = state.distances.downhill(enemy.at.tile()).filter(|&tile| is_free(state, tile));
    let next = planned.or_else(|| downhill.max_by_key(|&tile| tile == straight_on));

    let enemy = &mut state.army.enemies[index];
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
}

/// The shortest way past the other enemies to a tile with a clear shot, last tile first.
fn find_detour(state: &State, setup: &Setup, index: usize) -> Option<Vec<Tile>> {
    let enemy = &state.army.enemies[index];
    let (prey, range) =
        (nearest_monster(&state.monsters, enemy.at), attack_of(setup, enemy)?.range);
    let is_usable = |tile: &Tile| tile.steps_to(prey.tile()) <= FLANK && is_free(state, *tile);
    enemy.at.tile().neighbors().iter().find(|tile| is_usable(tile))?;
    let onward = |tile: Tile| tile.neighbors().into_iter().filter(is_usable).map(|next| (next, 1));
    let guess = |tile: Tile| (tile.centre().distance(prey) - range) as u32;
    Search::new(enemy.at.tile(), onward, guess)
        .route(|tile| has_clear_shot(state, setup, enemy, tile.centre()))
}
