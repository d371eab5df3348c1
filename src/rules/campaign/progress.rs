//! The record of what the player has done, and the worlds that it opens.

use std::collections::{BTreeMap, BTreeSet};

use super::score::{BestGrade, Score};
use super::walk::{level_nodes, required_nodes};
use crate::rules::content::{
    Content, LevelId, MutationId, Node, NodeId, Ranked, Species, UpgradeId, World, WorldId,
};
use crate::rules::sim::Seat;

/// It holds ids only, so it outlives changes to the data. A win counts on its node while that
/// holds the level that was won, and is kept even when it does not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The highest score of each win, of any class; a patrol's fight has no node. The level comes
    /// first, which keeps its wins together.
    pub(crate) wins: BTreeMap<(LevelId, WorldId, Option<NodeId>), Score>,
    pub(crate) medals: BTreeMap<LevelId, [bool; 3]>,
    /// By the name of a level or a mode.
    pub(crate) grades: BTreeMap<String, BestGrade>,
    /// The names of the tricks that have been done.
    pub(crate) tricks: BTreeSet<String>,
    /// The bonus stops that have been won.
    pub(crate) bonuses: BTreeSet<(WorldId, NodeId)>,
    /// The secret stops that have been found.
    pub(crate) secrets: BTreeSet<(WorldId, NodeId)>,
    pub(crate) rounds: BTreeMap<WorldId, PatrolRound>,
    pub(crate) upgrades: BTreeSet<UpgradeId>,
    /// The mutations and fusions that have been held.
    pub(crate) found: BTreeSet<MutationId>,
    /// Those to start with, in the order that they were bought.
    pub(crate) heirlooms: Vec<MutationId>,
    /// The mutation that each player is carrying through each world.
    pub(crate) carried: BTreeMap<(WorldId, Seat), Ranked>,
    /// The topics of the tips that have been shown.
    pub(crate) tips: BTreeSet<String>,
    /// The most handicaps that each level has been won with.
    pub(crate) handicaps: BTreeMap<LevelId, u32>,
    /// The best score in each game, by the key of its class.
    pub(crate) modes: BTreeMap<String, Score>,
    /// Where the marker last stood in each world, with the latest at the end.
    pub(crate) places: Vec<(WorldId, NodeId)>,
}

/// How far a patrol has come. A later round is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PatrolRound {
    pub moves: u32,
    /// A level has been played since. The move waits until the player is there to see it.
    pub is_due: bool,
}

impl Progress {
    /// Returns whether the score is the level's best yet.
    pub fn record_win(
        &mut self,
        world: WorldId,
        node: NodeId,
        level: LevelId,
        score: impl Into<Score>,
    ) -> bool {
        self.record_score(world, Some(node), level, score.into())
    }

    /// As [`Progress::record_win`], for the fight with a world's patrol.
    pub fn record_patrol(
        &mut self,
        world: WorldId,
        level: LevelId,
        score: impl Into<Score>,
    ) -> bool {
        self.record_score(world, None, level, score.into())
    }

    /// Each win on a node, as [`Progress::record_win`] takes it.
    pub fn wins(&self) -> impl Iterator<Item = (WorldId, NodeId, LevelId, Score)> {
        let wins = self.wins.iter();
        wins.filter_map(|(&(level, world, node), &score)| Some((world, node?, level, score)))
    }

    pub fn best_score(&self, level: LevelId) -> Option<Score> {
        let from_level = self.wins.range((level, WorldId(0), None)..);
        from_level.take_while(|((won, ..), _)| *won == level).map(|(_, &score)| score).max()
    }

    /// A medal once earned is kept, so the three may come from different games.
    pub fn record_medals(&mut self, level: LevelId, earned: [bool; 3]) {
        let held = self.medals.entry(level).or_default();
        *held = std::array::from_fn(|medal| held[medal] || earned[medal]);
    }

    pub fn medals(&self, level: LevelId) -> [bool; 3] {
        self.medals.get(&level).copied().unwrap_or_default()
    }

    /// Returns whether it is more than ever before.
    pub(crate) fn record_handicaps(&mut self, level: LevelId, count: u32) -> bool {
        let is_most = count > self.handicaps.get(&level).copied().unwrap_or(0);
        if is_most {
            self.handicaps.insert(level, count);
        }
        is_most
    }

    pub fn record_bonus(&mut self, world: WorldId, node: NodeId) {
        self.bonuses.insert((world, node));
    }

    pub(crate) fn has_bonus(&self, world: WorldId, node: NodeId) -> bool {
        self.bonuses.contains(&(world, node))
    }

    pub fn record_secret(&mut self, world: WorldId, node: NodeId) {
        self.secrets.insert((world, node));
    }

    /// Whether it is a secret that is yet to be found.
    pub fn is_hidden(&self, world: &World, node: &Node) -> bool {
        node.secret && !self.secrets.contains(&(world.id, node.id)) && !self.has_beaten(world, node)
    }

    /// Returns whether the score is the best yet under that key.
    pub fn record_mode(&mut self, key: &str, score: impl Into<Score>) -> bool {
        let score = score.into();
        let is_best = self.mode_best(key).is_none_or(|best| score > best);
        if is_best {
            self.modes.insert(key.to_owned(), score);
        }
        is_best
    }

    pub fn mode_best(&self, key: &str) -> Option<Score> {
        self.modes.get(key).copied()
    }

    /// Where the marker stands. The data may have changed since, so it may be nowhere.
    pub fn place(&self) -> Option<(WorldId, NodeId)> {
        self.places.last().copied()
    }

    /// Where the marker stood when it was last in a world.
    pub fn place_in(&self, world: WorldId) -> Option<NodeId> {
        self.places.iter().find(|&&(there, _)| there == world).map(|&(_, node)| node)
    }

    pub fn set_place(&mut self, world: WorldId, node: NodeId) {
        self.places.retain(|&(there, _)| there != world);
        self.places.push((world, node));
    }

    /// Whether a boss is beaten or, in a world without one, every level that is not optional.
    pub fn world_finished(&self, world: &World) -> bool {
        let beaten = |node| self.has_beaten(world, node);
        let mut bosses = level_nodes(world).filter(|node| node.boss).peekable();
        if bosses.peek().is_some() { bosses.any(beaten) } else { required_nodes(world).all(beaten) }
    }

    /// A monster whose world is not in the data is open from the start.
    pub(crate) fn has_unlocked(&self, content: &Content, species: &Species) -> bool {
        let world = species.unlocked_by.and_then(|id| content.worlds.get(&WorldId(id)));
        world.is_none_or(|world| self.world_finished(world))
    }

    /// Whether the last world is finished.
    pub fn campaign_finished(&self, content: &Content) -> bool {
        content.worlds_in_order().pop().is_some_and(|world| self.world_finished(world))
    }

    /// The first world and each that follows a finished one, in order. A world that has been won
    /// in stays open when levels are added before it.
    pub fn open_worlds(&self, content: &Content) -> Vec<WorldId> {
        let mut open = Vec::new();
        let mut earned = true;
        for world in content.worlds_in_order() {
            if earned || level_nodes(world).any(|node| self.has_beaten(world, node)) {
                open.push(world.id);
            }
            earned = self.world_finished(world);
        }
        open
    }

    pub fn has_beaten(&self, world: &World, node: &Node) -> bool {
        node.level.is_some_and(|level| self.wins.contains_key(&(level, world.id, Some(node.id))))
    }

    /// The record as it was before a node's first win.
    pub(crate) fn before_win(&self, world: WorldId, node: NodeId) -> Self {
        let mut before = self.clone();
        before.wins.retain(|&(_, there, on), _| (there, on) != (world, Some(node)));
        before
    }

    pub(super) fn record_score(
        &mut self,
        world: WorldId,
        node: Option<NodeId>,
        level: LevelId,
        score: Score,
    ) -> bool {
        let is_best = self.best_score(level).is_none_or(|best| score > best);
        let best_here = self.wins.entry((level, world, node)).or_insert(score);
        *best_here = score.max(*best_here);
        is_best
    }
}
