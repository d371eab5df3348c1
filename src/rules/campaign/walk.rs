//! Where a direction key takes the marker.

use crate::rules::content::{Direction, Node, NodeId, World};

/// Why a walk never arrives, with the node at which it goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Snag {
    DeadEnd(NodeId),
    Fork(NodeId),
    Loop(NodeId),
    SecondGate(NodeId),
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
        if node.is_stop() {
            return Some(path);
        }
        path.push(way_on(node, left, key).ok()?);
    }
    None
}

/// Every way on from a stop: its walks, and its tunnel as a path of the two mouths.
pub fn ways(world: &World, from: NodeId) -> impl Iterator<Item = Vec<NodeId>> {
    let walks = Direction::ALL.into_iter().filter_map(move |key| walk(world, from, key));
    walks.chain(world.nodes.get(&from).and_then(Node::exit).map(|exit| vec![from, exit]))
}

/// The stop on which a path ends.
pub fn end_of(path: &[NodeId]) -> NodeId {
    path[path.len() - 1]
}

pub(super) fn is_gated(world: &World, path: &[NodeId]) -> bool {
    path.iter().any(|id| world.nodes[id].fort().is_some())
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

/// In order of id.
pub fn stops(world: &World) -> impl Iterator<Item = &Node> {
    world.nodes.values().filter(|node| node.is_stop())
}

/// The levels that finish a world with no boss.
pub(super) fn required_nodes(world: &World) -> impl Iterator<Item = &Node> {
    level_nodes(world).filter(|node| !node.hard && !node.secret)
}
