//! Where a direction key takes the marker.

use crate::content::{Direction, Node, NodeId, World};

/// Why a walk never arrives, with the node at which it goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    DeadEnd(NodeId),
    Fork(NodeId),
    Loop(NodeId),
}

/// The level node with the lowest id.
pub fn start(world: &World) -> NodeId {
    level_nodes(world).next().expect("loading refuses a world with no level").id
}

/// Every node that the marker visits when `key` is pressed on `from`, the first included.
/// `None` if the key leads nowhere.
pub fn walk(world: &World, from: NodeId, key: Direction) -> Option<Vec<NodeId>> {
    let mut path = vec![from, world.nodes.get(&from)?.neighbors[key as usize]?];
    // A walk that takes more steps than the world has slots has taken one twice.
    for _ in 0..=world.nodes.len() * Direction::ALL.len() {
        let [.., left, here] = path[..] else { break };
        let node = world.nodes.get(&here)?;
        if node.level.is_some() {
            return Some(path);
        }
        path.push(way_on(node, left, key).ok()?);
    }
    None
}

/// The way out of a pass-through node for a marker that has just `left` another.
///
/// Slots are indexed by the key that was pressed, whichever way the path runs by now. Corners
/// may be written by geometry too, and then the only other neighbour is the way on.
pub(super) fn way_on(node: &Node, left: NodeId, key: Direction) -> Result<NodeId, Snag> {
    if let Some(next) = node.neighbors[key as usize].filter(|&next| next != left) {
        return Ok(next);
    }
    let mut others = node.neighbors.into_iter().flatten().filter(|&next| next != left);
    let only = others.next().ok_or(Snag::DeadEnd(node.id))?;
    if others.all(|other| other == only) { Ok(only) } else { Err(Snag::Fork(node.id)) }
}

/// In order of id.
pub(super) fn level_nodes(world: &World) -> impl Iterator<Item = &Node> {
    world.nodes.values().filter(|node| node.level.is_some())
}
