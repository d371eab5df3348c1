//! The keys that lead from one stop to another, for a player who points at where to go.

#![allow(clippy::disallowed_methods, reason = "which of two equal walks is taken decides no game")]

use pathfinding::prelude::bfs;

use super::reach::Reach;
use super::walk::{end_of, walk};
use crate::rules::content::{Direction, NodeId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Walk(Direction),
    Dive,
}

/// The fewest moves by paths that are open. It gives no secret away.
pub(crate) fn route(world: &World, reach: &Reach, from: NodeId, to: NodeId) -> Option<Vec<Move>> {
    let moves = |from: NodeId| {
        let walks = Direction::ALL
            .into_iter()
            .filter_map(move |key| Some((Move::Walk(key), walk(world, from, key)?)));
        let dive = world.nodes[&from].exit().map(|exit| (Move::Dive, vec![from, exit]));
        let open = walks.chain(dive).filter(|(_, path)| reach.allows(path) && !reach.hides(path));
        open.map(|(step, path)| (step, end_of(&path)))
    };
    let stops = bfs(&from, |&stop| moves(stop).map(|(_, end)| end), |&stop| stop == to)?;
    let between = |pair: &[NodeId]| Some(moves(pair[0]).find(|&(_, end)| end == pair[1])?.0);
    stops.windows(2).map(between).collect()
}
