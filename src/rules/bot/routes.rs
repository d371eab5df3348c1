//! Where a bot can go, and where it had better not.

use pathfinding::prelude::astar;

use super::crossing;
use crate::rules::sim::Game;
use crate::rules::sim::state::Monster;
use crate::rules::units::{Seconds, Tile};

/// What a step and a hit on the way each cost, in proportion to their time.
const STEP: u32 = 10;
const HIT: u32 = 9;
/// It keeps this many tiles from what must be spared, and this far ahead of a tide.
const BERTH: f32 = 3.5;
const HEAD_START: Seconds = Seconds(3.0);

/// Whether what stands there is better left.
pub(super) fn is_shunned(game: &Game, tile: Tile) -> bool {
    let state = game.state();
    let berth = BERTH * game.setup().reach(game.state().form);
    state.tide.as_ref().is_some_and(|tide| tide.reaches(tile, state.now + HEAD_START.ticks()))
        || game.wards().any(|ward| ward.lot.centre().distance(tile.centre()) <= berth)
}

pub(super) fn can_pass(game: &Game, tile: Tile) -> bool {
    let ground = &game.state().ground;
    let wades = game.setup().bulk(game.state().form).is_some_and(|bulk| bulk.towering);
    (ground.is_open(tile) || ground.standing(tile).is_some() || wades && ground.is_wadeable(tile))
        && !ground.is_fenced(tile)
        && !game.wards().any(|ward| ward.lot.contains(tile))
}

/// The quickest way, smashing through whatever is in it except `spared`.
pub(super) fn smash_way(
    game: &Game,
    me: &Monster,
    goal: Tile,
    spared: Option<Tile>,
) -> Option<Vec<Tile>> {
    smash_way_avoiding(game, me, goal, spared, |_| 0)
}

/// `detour` is how many steps it would go out of its way to keep off a tile.
pub(super) fn smash_way_avoiding(
    game: &Game,
    me: &Monster,
    goal: Tile,
    spared: Option<Tile>,
    detour: impl Fn(Tile) -> u32,
) -> Option<Vec<Tile>> {
    if !can_pass(game, goal) {
        return None;
    }
    let ground = &game.state().ground;
    let start = me.at.tile();
    let cost = |tile: Tile| STEP * (1 + detour(tile)) + HIT * u32::from(ground.hits_left()[tile]);
    let onward = |&tile: &Tile| {
        let ways = tile
            .neighbors()
            .into_iter()
            .filter(|&next| can_pass(game, next) && Some(next) != spared);
        let phases = crossing::from(game, me, tile).map(|(next, steps)| (next, STEP * steps));
        ways.map(|next| (next, cost(next))).chain(phases)
    };
    let (way, _) = astar(&start, onward, |tile| STEP * tile.steps_to(goal), |&tile| tile == goal)?;
    Some(way.into_iter().skip(1).rev().collect())
}
