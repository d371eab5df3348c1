//! A world: a map of nodes joined by paths.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::bonus::BonusKind;
use super::level::LevelId;
use super::style::StyleId;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct WorldId(pub u32);

/// Unique within its world.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct NodeId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub id: WorldId,
    pub name: String,
    pub style: StyleId,
    /// At least one of them has a level.
    pub nodes: BTreeMap<NodeId, Node>,
    pub patrol: Option<Patrol>,
}

impl World {
    /// The level nodes whose fall opens a gate.
    pub fn forts(&self) -> BTreeSet<NodeId> {
        self.nodes.values().filter_map(Node::fort).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub id: NodeId,
    pub level: Option<LevelId>,
    /// What stands on it, if it has no level.
    pub site: Option<Site>,
    /// Beating it finishes the world.
    pub boss: bool,
    /// Its level is optional, and marked as hard.
    pub hard: bool,
    /// It and its paths are unseen until the marker has come to it.
    pub secret: bool,
    /// A slot for each of [`Direction::ALL`].
    pub neighbors: [Option<NodeId>; 4],
    /// Column and row on the map's grid.
    pub cell: [i32; 2],
}

impl Node {
    /// Whether the marker stops on it. Any other node is a pass-through node.
    pub fn is_stop(&self) -> bool {
        self.level.is_some() || matches!(self.site, Some(Site::Tunnel(_) | Site::Bonus(_)))
    }

    /// If it is a gate, the fort that keeps it shut.
    pub fn fort(&self) -> Option<NodeId> {
        if let Some(Site::Gate(fort)) = self.site { Some(fort) } else { None }
    }

    /// If it is a tunnel's mouth, the other one.
    pub fn exit(&self) -> Option<NodeId> {
        if let Some(Site::Tunnel(exit)) = self.site { Some(exit) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A stop from which the confirm key leads to this other mouth, and back.
    Tunnel(NodeId),
    /// A stop with a short game.
    Bonus(BonusKind),
    /// It bars the walks through it until this level node is beaten.
    Gate(NodeId),
    /// The paths to its neighbours run over water.
    Bridge,
}

/// An enemy that roams a world's map until its fight is won.
#[derive(Clone, Debug, PartialEq)]
pub struct Patrol {
    /// Its fight.
    pub level: LevelId,
    /// The stops that it visits, there and back: two or more, each a walk from the one before.
    pub route: Vec<NodeId>,
}

/// A direction key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, VariantArray)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// In the order of a node's slots.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}
