//! The patrol: it goes one stop along its route after each level played in its world.
//!
//! Its own fight counts as a level, so one that is lost or left sends it on its way, and it can
//! never hold the marker.

use super::progress::{PatrolRound, Progress};
use super::walk::{end_of, is_gated, ways};
use crate::rules::content::{NodeId, Patrol, World, WorldId};

impl Progress {
    /// The stop that a world's patrol is on, if it has one that is unbeaten.
    pub fn patrol_place(&self, world: &World) -> Option<NodeId> {
        if self.has_beaten_patrol(world) {
            return None;
        }
        let patrol = world.patrol.as_ref()?;
        Some(post(patrol, self.rounds.get(&world.id).map_or(0, |round| round.moves)))
    }

    pub(crate) fn has_beaten_patrol(&self, world: &World) -> bool {
        let is_won = |patrol: &Patrol| self.wins.contains_key(&(patrol.level, world.id, None));
        world.patrol.as_ref().is_some_and(is_won)
    }

    /// Notes whether a level is being played in a world, after which its patrol will move.
    pub fn set_patrol_due(&mut self, world: WorldId, is_due: bool) {
        self.rounds.entry(world).or_default().is_due = is_due;
    }

    /// Makes the move that is due, if one is, and returns its path.
    pub fn move_patrol(&mut self, world: &World) -> Option<Vec<NodeId>> {
        let from = self.patrol_place(world)?;
        let round = self.rounds.get_mut(&world.id).filter(|round| round.is_due)?;
        *round = PatrolRound { moves: round.moves.wrapping_add(1), is_due: false };
        let to = self.patrol_place(world)?;
        ways(world, from).find(|path| end_of(path) == to && !is_gated(world, path))
    }
}

fn post(patrol: &Patrol, moves: u32) -> NodeId {
    let last = patrol.route.len() - 1;
    let step = moves as usize % (2 * last);
    patrol.route[step.min(2 * last - step)]
}
