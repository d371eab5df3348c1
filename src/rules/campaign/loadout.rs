//! The upgrades that a player can be expected to have at a level.
//!
//! The *main path* is the fewest levels that finish each world, with no gate and no secret.

use std::collections::{BTreeMap, VecDeque};

use super::fossils::{prize, spend};
use super::walk::{end_of, is_gated, required_nodes, start, ways};
use crate::rules::content::{Content, LevelId, Node, NodeId, Perks, World};

/// The upgrades to play with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Loadout {
    /// No upgrades
    None,
    /// What the main path has paid for by then
    #[default]
    Main,
    /// Every upgrade
    All,
}

pub fn perks_for(content: &Content, level: LevelId, loadout: Loadout) -> Perks {
    let bought = match loadout {
        Loadout::None => return Perks::default(),
        Loadout::Main => spend(content, fossils_before(content, level)),
        Loadout::All => content.upgrades.keys().copied().collect(),
    };
    bought.iter().map(|id| content.upgrades[id].perks).sum()
}

/// The level nodes of a world's main path, in the order of play if the world has a boss.
pub fn main_path(world: &World) -> Vec<&Node> {
    let approaches = Approaches::new(world);
    match approaches.nearest(|node| node.boss) {
        Some(boss) => approaches.levels_before(boss).into_iter().chain([boss]).collect(),
        None => required_nodes(world).collect(),
    }
}

/// What the earlier worlds' main paths pay, and the way to the level in its own world. A level
/// that is on no map has nothing before it.
fn fossils_before(content: &Content, level: LevelId) -> u32 {
    let mut beaten = Vec::new();
    for world in content.worlds_in_order() {
        let patrol = world.patrol.as_ref().filter(|patrol| patrol.level == level);
        let is_met_on = |node: &Node| {
            node.level == Some(level) || patrol.is_some_and(|it| it.route.contains(&node.id))
        };
        let approaches = Approaches::new(world);
        if let Some(node) = approaches.nearest(is_met_on) {
            beaten.extend(approaches.levels_before(node));
            let prizes = beaten.iter().map(|node| prize(content, node.boss));
            return prizes.fold(0, u32::saturating_add);
        }
        beaten.extend(main_path(world));
    }
    0
}

/// The way to each stop that has the fewest levels on it.
struct Approaches<'a> {
    world: &'a World,
    /// The nearest first.
    order: Vec<&'a Node>,
    /// The stop before each.
    previous: BTreeMap<NodeId, Option<NodeId>>,
}

impl<'a> Approaches<'a> {
    fn new(world: &'a World) -> Self {
        let mut found = Self { world, order: Vec::new(), previous: BTreeMap::new() };
        let mut queue = VecDeque::from([(start(world), None)]);
        // Tried only for stops to which there is no plain way.
        let mut detours = VecDeque::new();
        while let Some((id, previous)) = queue.pop_front().or_else(|| detours.pop_front()) {
            if found.previous.contains_key(&id) {
                continue;
            }
            let node = &world.nodes[&id];
            found.previous.insert(id, previous);
            found.order.push(node);
            let mut paths: Vec<Vec<NodeId>> = ways(world, id).collect();
            paths.sort_by_key(|path| end_of(path));
            for path in paths {
                let next = (end_of(&path), Some(id));
                match node.level {
                    _ if is_gated(world, &path) || node.secret => detours.push_back(next),
                    Some(_) => queue.push_back(next),
                    None => queue.push_front(next),
                }
            }
        }
        found
    }

    fn nearest(&self, is_wanted: impl Fn(&Node) -> bool) -> Option<&'a Node> {
        self.order.iter().copied().find(|node| is_wanted(node))
    }

    fn levels_before(&self, node: &Node) -> Vec<&'a Node> {
        let back = std::iter::successors(self.previous[&node.id], |id| self.previous[id]);
        let stops = back.map(|id| &self.world.nodes[&id]);
        let mut levels: Vec<&Node> = stops.filter(|node| node.level.is_some()).collect();
        levels.reverse();
        levels
    }
}
