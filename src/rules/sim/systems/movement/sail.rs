//! Sailing along the water to wherever is nearest the monster.

use pathfinding::prelude::{bfs, bfs_reach};

use crate::rules::sim::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::sim::systems::sighting::has_clear_shot;
use crate::rules::units::{Ticks, Tile};

/// The tiles of water that a boat considers, and the steps that it takes before it looks again.
const HORIZON: usize = 60;
const LEG: usize = 4;

pub(crate) fn sail(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let enemy = &state.army.enemies[index];
    if !enemy.is_under_way() && !has_clear_shot(state, setup, enemy, enemy.at) {
        if enemy.route.is_empty() && enemy.waited == Ticks(0) {
            state.army.enemies[index].route = find_route(state, index).unwrap_or_default();
        }
        let next =
            state.army.enemies[index].route.pop().filter(|&tile| state.army.holder(tile).is_none());
        let enemy = &mut state.army.enemies[index];
        if let Some(tile) = next {
            state.army.head_for(index, tile);
        } else {
            enemy.route.clear();
            enemy.waited = Ticks((enemy.waited.0 + 1) % setup.rules().army.patience.ticks().0);
        }
    }
    state.army.advance(index, distance);
}

/// It never anchors under a bridge, where it would stop the traffic.
fn find_route(state: &State, index: usize) -> Option<Vec<Tile>> {
    let at = state.army.enemies[index].at;
    let prey = nearest_monster(&state.monsters, at).tile();
    let is_free =
        |&next: &Tile| state.ground.is_navigable(next) && state.army.holder(next).is_none();
    let onward = |tile: &Tile| tile.neighbors().into_iter().filter(is_free);
    let goal = bfs_reach(at.tile(), onward)
        .take(HORIZON)
        .filter(|&tile| !state.ground.is_road(tile))
        .min_by_key(|tile| (tile.x - prey.x).pow(2) + (tile.y - prey.y).pow(2))?;
    let route = bfs(&at.tile(), onward, |&tile| tile == goal)?;
    Some(route.into_iter().skip(1).take(LEG).rev().collect())
}
