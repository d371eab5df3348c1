//! A world: a map of nodes joined by paths.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::level::LevelId;
use super::style::StyleId;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[schemars(inline)]
pub struct WorldId(pub u32);

/// Unique within its world.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[schemars(inline)]
pub struct NodeId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub id: WorldId,
    pub name: String,
    pub style: StyleId,
    /// At least one of them has a level.
    pub nodes: BTreeMap<NodeId, Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub id: NodeId,
    /// A pass-through node has none.
    pub level: Option<LevelId>,
    /// Beating it finishes the world.
    pub boss: bool,
    /// A slot for each of [`Direction::ALL`].
    pub neighbors: [Option<NodeId>; 4],
    /// Column and row on the map's grid.
    pub cell: [i32; 2],
}

/// A direction key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// In the order of a node's slots.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}
