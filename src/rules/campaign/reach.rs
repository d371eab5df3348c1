//! Where in a world the player's wins let the marker go.
//!
//! A stop is *cleared* when the marker may go on from it: a level once it is beaten, and any other
//! stop once the marker can come to it from a cleared one. So no tunnel or bonus leads past an
//! unbeaten level. A path is open when a stop at either end is cleared and no gate on it is shut.

use std::collections::BTreeSet;

use super::progress::Progress;
use super::walk::{end_of, level_nodes, start, ways};
use crate::rules::content::{NodeId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeState {
    Locked,
    Open,
    Beaten,
}

/// Worked out once, for any number of questions about one world.
pub struct Reach<'a> {
    progress: &'a Progress,
    world: &'a World,
    start: NodeId,
    cleared: BTreeSet<NodeId>,
    is_touring: bool,
}

impl<'a> Reach<'a> {
    pub fn new(progress: &'a Progress, world: &'a World) -> Self {
        let beaten = level_nodes(world).filter(|node| progress.has_beaten(world, node));
        let mut frontier: Vec<NodeId> = beaten.map(|node| node.id).collect();
        let cleared = frontier.iter().copied().collect();
        let mut reach = Self { progress, world, start: start(world), cleared, is_touring: false };
        while let Some(from) = frontier.pop() {
            for path in ways(world, from) {
                let end = &world.nodes[&end_of(&path)];
                let is_free = end.level.is_none() && !progress.is_hidden(world, end);
                if is_free && reach.allows(&path) && reach.cleared.insert(end.id) {
                    frontier.push(end.id);
                }
            }
        }
        reach
    }

    /// On a tour, every path and gate is open and no secret is hidden.
    pub fn touring(self, is_touring: bool) -> Self {
        Self { is_touring, ..self }
    }

    /// Whether a path, or a stop alone, is unseen for being or leading to a secret.
    pub fn hides(&self, path: &[NodeId]) -> bool {
        let is_hidden = |id| self.progress.is_hidden(self.world, &self.world.nodes[id]);
        !self.is_touring && ends(path).any(is_hidden)
    }

    /// Whether a walk, or the way through a tunnel, is open.
    pub fn allows(&self, path: &[NodeId]) -> bool {
        let is_earned = self.is_touring || ends(path).any(|end| self.cleared.contains(end));
        is_earned && !path.iter().any(|&id| self.is_shut(id))
    }

    /// Whether it is a gate whose fort still stands.
    pub fn is_shut(&self, id: NodeId) -> bool {
        let fort = self.world.nodes.get(&id).and_then(|node| node.fort());
        !self.is_touring && fort.is_some_and(|fort| !self.cleared.contains(&fort))
    }

    /// The state of a stop.
    pub fn state(&self, id: NodeId) -> NodeState {
        let has_level = self.world.nodes.get(&id).is_some_and(|node| node.level.is_some());
        if self.cleared.contains(&id) && (has_level || self.progress.has_bonus(self.world.id, id)) {
            NodeState::Beaten
        } else if id == self.start || ways(self.world, id).any(|path| self.allows(&path)) {
            NodeState::Open
        } else {
            NodeState::Locked
        }
    }
}

fn ends(path: &[NodeId]) -> impl Iterator<Item = &NodeId> {
    path.first().into_iter().chain(path.last())
}

/// For a single question.
impl Progress {
    /// See [`Reach::allows`].
    pub fn can_walk(&self, world: &World, path: &[NodeId]) -> bool {
        Reach::new(self, world).allows(path)
    }

    /// See [`Reach::state`].
    pub fn state(&self, world: &World, id: NodeId) -> NodeState {
        Reach::new(self, world).state(id)
    }
}
