//! Where a bot can go, and where it had better not.

use glam::Vec2;
use pathfinding::prelude::astar;

use crate::rules::content::city::landing;
use crate::rules::sim::Game;
use crate::rules::sim::state::Monster;
use crate::rules::units::{Heading, Portable, Seconds, Tile};

/// What a step and a hit on the way each cost, in proportion to their time.
const STEP: u32 = 10;
const HIT: u32 = 9;
/// A phase is worth about this many steps, for the energy that it takes.
const PHASE: u32 = 8;
/// It keeps this many tiles from what must be spared, and this far ahead of a tide.
const BERTH: f32 = 3.5;
const HEAD_START: Seconds = Seconds(3.0);

/// Whether what stands there is better left.
pub(super) fn is_shunned(game: &Game, tile: Tile) -> bool {
    let state = game.state();
    let berth = BERTH * game.setup().reach(game.state().form());
    state.tide.as_ref().is_some_and(|tide| tide.reaches(tile, state.now + HEAD_START.ticks()))
        || game.wards().any(|ward| ward.lot.centre().distance(tile.centre()) <= berth)
}

pub(super) fn can_pass(game: &Game, tile: Tile) -> bool {
    let ground = &game.state().ground;
    let wades = game.state().forms.iter().all(|&form| game.setup().is_towering(form));
    (ground.is_firm(tile) || wades && ground.is_wadeable(tile))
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
        let ways = tile.steps(|next| can_pass(game, next) && Some(next) != spared);
        let phases = crossings(game, me, tile).map(|(next, steps)| (next, STEP * steps));
        ways.map(|(next, _)| (next, cost(next))).chain(phases)
    };
    let (way, _) = astar(&start, onward, |tile| STEP * tile.steps_to(goal), |&tile| tile == goal)?;
    Some(way.into_iter().skip(1).rev().collect())
}

/// Where a phase from `shore` could reach another island, and what that counts for in steps.
pub(super) fn crossings(
    game: &Game,
    me: &Monster,
    shore: Tile,
) -> impl Iterator<Item = (Tile, u32)> {
    let setup = game.setup();
    let ground = &game.state().ground;
    let bursts = setup.monster(me.seat).phase.bursts;
    let ways: &[Heading] = if setup.city.has_islands() { &Heading::ALL } else { &[] };
    let landings =
        ways.iter().filter_map(move |&way| landing(ground.terrain(), shore, way, &setup.tuning));
    landings
        .filter(move |&tile| ground.hits_left()[tile] <= bursts && !ground.is_fenced(tile))
        .map(|tile| (tile, PHASE))
}

pub(super) fn needs_phase(game: &Game, me: &Monster, next: Tile) -> bool {
    crossings(game, me, me.at.tile()).any(|(tile, _)| tile == next)
}

/// The eight directions that keys give, and standing still.
pub(super) fn key_ways() -> impl Iterator<Item = Vec2> {
    Tile::new(0, 0).around(1).map(|key| Vec2::new(key.x as f32, key.y as f32).unit_or_zero())
}
