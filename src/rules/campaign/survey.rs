//! Takes every walk of a world, to find what makes it unsound.

use std::collections::{BTreeMap, BTreeSet};

use super::surveyor::{Arrival, End, Surveyor};
use super::walk::{Snag, required_nodes, start, stops};
use crate::rules::content::{Direction, Node, NodeId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// This walk never arrives.
    Snagged { from: NodeId, key: Direction, snag: Snag },
    /// A walk back must pass the same gate, or the marker could be shut in.
    NoWalkBack { from: NodeId, key: Direction, to: NodeId, gate: Option<NodeId> },
    /// No walk or tunnel leads to it from the start.
    Unreachable(NodeId),
    /// There is no way to its fort but through gates that are still shut.
    NeverOpens { gate: NodeId, fort: NodeId },
    /// The world needs this node, and every way to it is through a hard level or a secret.
    PastOptional(NodeId),
    /// No walk without a gate leads to this step of the patrol's route from the one before.
    Astray { step: usize },
}

/// How the walk of each key ends, for each stop.
type Ends = BTreeMap<NodeId, [Option<End>; 4]>;

/// What is wrong with a world that has a level node and names only its own nodes.
///
/// The `doubtful` nodes have lost a slot to an error that is already known. What follows from
/// that error, or from another fault, is left out.
pub(crate) fn faults(world: &World, doubtful: &BTreeSet<NodeId>) -> Vec<Fault> {
    let mut surveyor = Surveyor::new(world);
    let ends: Ends = stops(world)
        .map(|node| (node.id, Direction::ALL.map(|key| surveyor.end(node.id, key))))
        .collect();
    let mut faults = bad_walks(&ends, doubtful);
    let can_be_walked = faults.is_empty() && doubtful.is_empty();

    let reached = if can_be_walked {
        let ungated = walks(&ends).map(|(from, arrival)| (from, arrival.to, None));
        joined(world, ungated, |_| true).into_iter().chain(surveyor.crossed()).collect()
    } else {
        let links = world.nodes.values().flat_map(|node| {
            node.neighbors.into_iter().flatten().map(|neighbor| (node.id, neighbor, None))
        });
        joined(world, links, |_| true)
    };
    let unreached = world.nodes.keys().filter(|id| !reached.contains(id));
    faults.extend(unreached.copied().map(Fault::Unreachable));
    if can_be_walked && faults.is_empty() {
        faults.extend(stuck_gates(world, &ends));
        if faults.is_empty() {
            faults.extend(past_optional(world, &ends));
        }
        faults.extend(stray_steps(world, &ends));
    }
    faults
}

fn bad_walks(ends: &Ends, doubtful: &BTreeSet<NodeId>) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (&from, by_key) in ends {
        for (key, end) in Direction::ALL.into_iter().zip(by_key) {
            match *end {
                Some(Err(Snag::DeadEnd(at) | Snag::Fork(at))) if doubtful.contains(&at) => {}
                Some(Err(snag)) => faults.push(Fault::Snagged { from, key, snag }),
                Some(Ok(Arrival { to, gate })) if !doubtful.contains(&to) => {
                    let leads_elsewhere =
                        |end: &End| end.is_ok_and(|back| back != Arrival { to: from, gate });
                    if ends[&to].iter().flatten().all(leads_elsewhere) {
                        faults.push(Fault::NoWalkBack { from, key, to, gate });
                    }
                }
                _ => {}
            }
        }
    }
    faults
}

fn stuck_gates(world: &World, ends: &Ends) -> impl Iterator<Item = Fault> {
    let reached = joined(world, gated_links(world, ends), |_| true);
    world.nodes.values().filter_map(move |node| {
        let fort = node.fort().filter(|fort| !reached.contains(fort))?;
        Some(Fault::NeverOpens { gate: node.id, fort })
    })
}

fn past_optional(world: &World, ends: &Ends) -> Option<Fault> {
    let reached = joined(world, gated_links(world, ends), |node| !node.hard && !node.secret);
    let is_missed = |node: &&Node| !reached.contains(&node.id);
    let bosses: Vec<&Node> = stops(world).filter(|node| node.boss).collect();
    let missed = match bosses.first() {
        Some(&boss) => bosses.iter().all(is_missed).then_some(boss),
        None => required_nodes(world).find(is_missed),
    };
    missed.map(|node| Fault::PastOptional(node.id))
}

fn gated_links(world: &World, ends: &Ends) -> impl Iterator<Item = Link> {
    let fort_of = |arrival: Arrival| world.nodes[&arrival.gate?].fort();
    walks(ends).map(move |(from, arrival)| (from, arrival.to, fort_of(arrival)))
}

fn stray_steps(world: &World, ends: &Ends) -> impl Iterator<Item = Fault> {
    let pairs = world.patrol.iter().flat_map(|patrol| (1..).zip(patrol.route.windows(2)));
    pairs.filter_map(|(step, pair)| {
        let wanted = Some(Ok(Arrival { to: pair[1], gate: None }));
        (!ends.get(&pair[0])?.contains(&wanted)).then_some(Fault::Astray { step })
    })
}

/// Each walk that arrives, with the stop that it starts on.
fn walks(ends: &Ends) -> impl Iterator<Item = (NodeId, Arrival)> {
    ends.iter()
        .flat_map(|(&from, by_key)| by_key.iter().flatten().flatten().map(move |&end| (from, end)))
}

/// Two nodes, and any fort that must be reached before they are joined.
type Link = (NodeId, NodeId, Option<NodeId>);

/// The nodes that tunnels and `links` join to the start, taking each either way, and going
/// only through nodes that are `passable`.
fn joined(
    world: &World,
    links: impl Iterator<Item = Link>,
    passable: fn(&Node) -> bool,
) -> BTreeSet<NodeId> {
    let tunnels = world.nodes.values().filter_map(|node| Some((node.id, node.exit()?, None)));
    let mut next_to: BTreeMap<NodeId, Vec<(NodeId, Option<NodeId>)>> = BTreeMap::new();
    for (one, other, fort) in links.chain(tunnels) {
        next_to.entry(one).or_default().push((other, fort));
        next_to.entry(other).or_default().push((one, fort));
    }
    let mut reached = BTreeSet::new();
    let mut frontier = vec![(start(world), None)];
    while let Some((node, fort)) = frontier.pop() {
        if let Some(fort) = fort.filter(|fort| !reached.contains(fort)) {
            // It is as good as next to the fort.
            next_to.entry(fort).or_default().push((node, None));
        } else if passable(&world.nodes[&node]) {
            reached.insert(node);
            frontier.extend(next_to.remove(&node).unwrap_or_default());
        }
    }
    reached
}
