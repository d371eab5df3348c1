//! What the player has beaten, and what that opens.

use std::collections::BTreeMap;

use super::walk::{level_nodes, start, walk};
use crate::content::{Content, Direction, LevelId, Node, NodeId, World, WorldId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeState {
    Locked,
    Open,
    Beaten,
}

/// It holds ids only, so it outlives changes to the data. A win counts while its node still
/// holds the level that was won, and is kept even when it does not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The best score of each win. The level comes first, which keeps its wins together.
    wins: BTreeMap<(LevelId, WorldId, NodeId), u64>,
    place: Option<(WorldId, NodeId)>,
}

impl Progress {
    /// Returns whether the score is the level's best yet.
    pub fn record_win(&mut self, world: WorldId, node: NodeId, level: LevelId, score: u64) -> bool {
        let is_best = self.best_score(level).is_none_or(|best| score > best);
        let best_here = self.wins.entry((level, world, node)).or_default();
        *best_here = score.max(*best_here);
        is_best
    }

    /// Each win, as [`Progress::record_win`] takes it.
    pub fn wins(&self) -> impl Iterator<Item = (WorldId, NodeId, LevelId, u64)> {
        self.wins.iter().map(|(&(level, world, node), &score)| (world, node, level, score))
    }

    pub fn best_score(&self, level: LevelId) -> Option<u64> {
        let from_level = self.wins.range((level, WorldId(0), NodeId(0))..);
        from_level.take_while(|((won, ..), _)| *won == level).map(|(_, &score)| score).max()
    }

    /// Where the marker stands. The data may have changed since, so it may be nowhere.
    pub fn place(&self) -> Option<(WorldId, NodeId)> {
        self.place
    }

    pub fn set_place(&mut self, world: WorldId, node: NodeId) {
        self.place = Some((world, node));
    }

    /// A walk is allowed when the level node at either end of it is beaten.
    pub fn can_walk(&self, world: &World, path: &[NodeId]) -> bool {
        let ends = path.first().into_iter().chain(path.last());
        ends.filter_map(|id| world.nodes.get(id)).any(|node| self.has_beaten(world, node))
    }

    /// The state of a level node.
    pub fn state(&self, world: &World, id: NodeId) -> NodeState {
        if self.can_walk(world, &[id]) {
            NodeState::Beaten
        } else if self.open_paths_from(world, id).next().is_some() || id == start(world) {
            NodeState::Open
        } else {
            NodeState::Locked
        }
    }

    /// The walks that are allowed now. A path appears once for each way along it.
    pub fn open_paths(&self, world: &World) -> Vec<Vec<NodeId>> {
        level_nodes(world).flat_map(|node| self.open_paths_from(world, node.id)).collect()
    }

    /// Whether a boss is beaten or, in a world without one, every level.
    pub fn world_finished(&self, world: &World) -> bool {
        let beaten = |node| self.has_beaten(world, node);
        let mut bosses = level_nodes(world).filter(|node| node.boss).peekable();
        if bosses.peek().is_some() { bosses.any(beaten) } else { level_nodes(world).all(beaten) }
    }

    /// The first world and each that follows a finished one, in order. A world that has been won
    /// in stays open when levels are added before it.
    pub fn open_worlds(&self, content: &Content) -> Vec<WorldId> {
        let mut open = Vec::new();
        let mut earned = true;
        for world in content.worlds.values() {
            if earned || level_nodes(world).any(|node| self.has_beaten(world, node)) {
                open.push(world.id);
            }
            earned = self.world_finished(world);
        }
        open
    }

    fn open_paths_from(&self, world: &World, from: NodeId) -> impl Iterator<Item = Vec<NodeId>> {
        let walks = Direction::ALL.into_iter().filter_map(move |key| walk(world, from, key));
        walks.filter(move |path| self.can_walk(world, path))
    }

    fn has_beaten(&self, world: &World, node: &Node) -> bool {
        node.level.is_some_and(|level| self.wins.contains_key(&(level, world.id, node.id)))
    }
}
