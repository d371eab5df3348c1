//! Phases from shore to shore, in a city that has islands.

use crate::rules::content::city::landing;
use crate::rules::sim::Game;
use crate::rules::sim::state::Monster;
use crate::rules::units::{Heading, Tile};

/// A phase is worth about this many steps, for the energy that it takes.
const STEPS: u32 = 8;

/// Where a phase from `shore` could come out, and what that counts for in steps.
pub(super) fn from(game: &Game, me: &Monster, shore: Tile) -> impl Iterator<Item = (Tile, u32)> {
    let setup = game.setup();
    let ground = &game.state().ground;
    let bursts = setup.monster(me.seat).phase.bursts;
    let ways: &[Heading] = if setup.city.has_islands() { &Heading::ALL } else { &[] };
    let landings =
        ways.iter().filter_map(move |&way| landing(ground.terrain(), shore, way, &setup.tuning));
    landings
        .filter(move |&tile| ground.hits_left()[tile] <= bursts && !ground.is_fenced(tile))
        .map(|tile| (tile, STEPS))
}

pub(super) fn leads_to(game: &Game, me: &Monster, next: Tile) -> bool {
    from(game, me, me.at.tile()).any(|(tile, _)| tile == next)
}
