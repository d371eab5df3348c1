//! Enemies drive from tile to tile until they have a clear shot.
//!
//! They follow the shared field, which falls to the nearest monster over roads and rubble. One
//! that is stuck behind another near the fight searches for its own way to a firing place.

use pathfinding::directed::astar::astar;

use super::gunnery::has_clear_shot;
use crate::sim::setup::Setup;
use crate::sim::state::{Gun, State, nearest_monster};
use crate::units::{Ticks, Tile};

/// A detour keeps within this many steps of the monster, which bounds the search.
const FLANK: u32 = 9;

pub fn drive_enemies(state: &mut State, setup: &Setup) {
    state.field.grow(&state.ground, state.monsters.iter().map(|monster| monster.at.tile()));
    for index in 0..state.army.enemies.len() {
        let enemy = &mut state.army.enemies[index];
        let kind = &setup.tuning.enemies[enemy.kind];
        enemy.was = enemy.at;
        let (at, tile, gun) = (enemy.at, enemy.tile, enemy.gun);
        if at == tile.centre() {
            if matches!(gun, Gun::WindingUp { .. }) || has_clear_shot(state, kind, at) {
                state.army.enemies[index].detour.clear();
                continue;
            }
            set_off(state, setup, index);
        }
        state.army.advance(index, kind.speed * Ticks::STEP);
    }
}

fn set_off(state: &mut State, setup: &Setup, index: usize) {
    let planned = state.army.enemies[index].detour.pop();
    let enemy = &state.army.enemies[index];
    let is_free = |tile: &Tile| state.army.holder(*tile).is_none();
    let straight_on = (enemy.at + enemy.facing).tile();
    let downhill =
        || state.field.downhill(enemy.tile).filter(is_free).max_by_key(|&tile| tile == straight_on);
    let (detour, next) = match planned.filter(is_free) {
        Some(tile) => (true, Some(tile)),
        None => (false, downhill()),
    };

    let enemy = &mut state.army.enemies[index];
    if !detour {
        enemy.detour.clear();
    }
    enemy.waited = if next.is_some() { Ticks(0) } else { enemy.waited + Ticks(1) };
    if let Some(tile) = next {
        state.army.head_for(index, tile);
    } else if enemy.waited >= setup.rules().army.patience.ticks() {
        enemy.waited = Ticks(0);
        state.army.enemies[index].detour = find_detour(state, setup, index).unwrap_or_default();
    }
}

/// The shortest way past the other enemies to a tile with a clear shot, last tile first.
fn find_detour(state: &State, setup: &Setup, index: usize) -> Option<Vec<Tile>> {
    let enemy = &state.army.enemies[index];
    let kind = &setup.tuning.enemies[enemy.kind];
    let prey = nearest_monster(&state.monsters, enemy.at);
    let is_usable = |tile: &Tile| {
        tile.steps_to(prey.tile()) <= FLANK
            && state.ground.is_open(*tile)
            && state.army.holder(*tile).is_none()
    };
    let (mut route, _) = astar(
        &enemy.tile,
        |tile| tile.neighbors().into_iter().filter(is_usable).map(|next| (next, 1)),
        |tile| (tile.centre().distance(prey) - kind.range) as u32,
        |tile| has_clear_shot(state, kind, tile.centre()),
    )?;
    route.reverse();
    route.pop();
    Some(route)
}
