//! In a demolition job every bot knows the solver's answer, and walks up to each bite of it in turn.

use pathfinding::prelude::dijkstra_reach;

use crate::rules::sim::Game;
use crate::rules::sim::state::Bite;
use crate::rules::units::Tile;

/// The tile to walk or push into. It waits while anything is falling, and where there is no answer.
pub(super) fn next_tile(game: &Game) -> Option<Tile> {
    let made = game.state().job.as_ref()?.bites();
    let &bite = game.solver()?.answer().ok()?.get(made as usize)?;
    if game.is_at_rest() { towards(game, bite) } else { None }
}

fn towards(game: &Game, bite: Bite) -> Option<Tile> {
    let ground = &game.state().ground;
    let here = game.state().first_monster().at.tile();
    let onward = |&tile: &Tile| tile.steps(|next| ground.is_walkable(next));
    let found = dijkstra_reach(&bite.footing(), onward).find(|found| found.node == here)?;
    Some(found.parent.unwrap_or(bite.at))
}
