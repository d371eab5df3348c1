//! Takes every walk of a world, to find what makes it unsound.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::walk::{Snag, level_nodes, start, way_on};
use crate::content::{Direction, NodeId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Snagged { from: NodeId, key: Direction, snag: Snag },
    NoWalkBack { from: NodeId, key: Direction, to: NodeId },
    Unreachable(NodeId),
}

type End = Result<NodeId, Snag>;

/// What is wrong with a world that has a level node and whose slots all name its own nodes.
///
/// The `doubtful` nodes have lost a slot to an error that is already known. What follows from
/// that error, or from another fault, is left out.
pub fn faults(world: &World, doubtful: &BTreeSet<NodeId>) -> Vec<Fault> {
    let mut surveyor = Surveyor { world, ends: HashMap::new() };
    let ends: BTreeMap<NodeId, [Option<End>; 4]> = level_nodes(world)
        .map(|node| (node.id, Direction::ALL.map(|key| surveyor.end(node.id, key))))
        .collect();

    let mut faults = Vec::new();
    for (&from, by_key) in &ends {
        for (key, end) in Direction::ALL.into_iter().zip(by_key) {
            let may_lead_back = |end: &End| !end.is_ok_and(|back| back != from);
            match *end {
                Some(Err(Snag::DeadEnd(at) | Snag::Fork(at))) if doubtful.contains(&at) => {}
                Some(Err(snag)) => faults.push(Fault::Snagged { from, key, snag }),
                Some(Ok(to)) if doubtful.contains(&to) => {}
                Some(Ok(to)) if !ends[&to].iter().flatten().any(may_lead_back) => {
                    faults.push(Fault::NoWalkBack { from, key, to });
                }
                _ => {}
            }
        }
    }

    let reached = if faults.is_empty() && doubtful.is_empty() {
        let walks = ends.iter().flat_map(|(&from, by_key)| {
            by_key.iter().flatten().flatten().map(move |&to| (from, to))
        });
        let crossed = surveyor.ends.keys().map(|step| step.here);
        joined(start(world), walks).into_iter().chain(crossed).collect()
    } else {
        let links = world.nodes.values().flat_map(|node| {
            node.neighbors.into_iter().flatten().map(|neighbor| (node.id, neighbor))
        });
        joined(start(world), links)
    };
    let unreached = world.nodes.keys().filter(|id| !reached.contains(id));
    faults.extend(unreached.copied().map(Fault::Unreachable));
    faults
}

/// A marker on a pass-through node. The rest of its walk depends on nothing else.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Step {
    left: NodeId,
    here: NodeId,
    key: Direction,
}

/// Remembers where each step led, so that a path is followed once however many walks share it.
struct Surveyor<'a> {
    world: &'a World,
    ends: HashMap<Step, End>,
}

impl Surveyor<'_> {
    fn end(&mut self, from: NodeId, key: Direction) -> Option<End> {
        let here = self.world.nodes[&from].neighbors[key as usize]?;
        let mut step = Step { left: from, here, key };
        let mut taken = Vec::new();
        let end = loop {
            let node = &self.world.nodes[&step.here];
            if node.level.is_some() {
                break Ok(node.id);
            }
            if let Some(&known) = self.ends.get(&step) {
                break known;
            }
            // To meet this step again before the walk ends is to have gone round.
            self.ends.insert(step, Err(Snag::Loop(node.id)));
            taken.push(step);
            match way_on(node, step.left, key) {
                Ok(here) => step = Step { left: node.id, here, key },
                Err(snag) => break Err(snag),
            }
        };
        self.ends.extend(taken.into_iter().map(|step| (step, end)));
        Some(if end == Ok(from) { Err(Snag::Loop(from)) } else { end })
    }
}

/// The nodes that `pairs` join to `first`, taking each pair either way.
fn joined(first: NodeId, pairs: impl Iterator<Item = (NodeId, NodeId)>) -> BTreeSet<NodeId> {
    let mut next_to: BTreeMap<NodeId, Vec<NodeId>> = BTreeMap::new();
    for (one, other) in pairs {
        next_to.entry(one).or_default().push(other);
        next_to.entry(other).or_default().push(one);
    }
    let mut reached = BTreeSet::new();
    let mut frontier = vec![first];
    while let Some(node) = frontier.pop() {
        reached.insert(node);
        frontier.extend(next_to.remove(&node).unwrap_or_default());
    }
    reached
}
