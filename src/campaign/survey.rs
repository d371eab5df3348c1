//! Takes every walk of a world, to find what makes it unsound.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::walk::{Snag, start, stops, way_on};
use crate::content::{Direction, NodeId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Snagged {
        from: NodeId,
        key: Direction,
        snag: Snag,
    },
    /// A walk back must pass the same gate, or the marker could be shut in.
    NoWalkBack {
        from: NodeId,
        key: Direction,
        to: NodeId,
        gate: Option<NodeId>,
    },
    Unreachable(NodeId),
    /// There is no way to its fort but through gates that are still shut.
    NeverOpens {
        gate: NodeId,
        fort: NodeId,
    },
    /// No walk without a gate leads to this step of the patrol's route from the one before.
    Astray {
        step: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Arrival {
    to: NodeId,
    /// The one that it came through.
    gate: Option<NodeId>,
}

type End = Result<Arrival, Snag>;
/// How the walk of each key ends, for each stop.
type Ends = BTreeMap<NodeId, [Option<End>; 4]>;

/// What is wrong with a world that has a level node and names only its own nodes.
///
/// The `doubtful` nodes have lost a slot to an error that is already known. What follows from
/// that error, or from another fault, is left out.
pub fn faults(world: &World, doubtful: &BTreeSet<NodeId>) -> Vec<Fault> {
    let mut surveyor = Surveyor { world, ends: HashMap::new() };
    let ends: Ends = stops(world)
        .map(|node| (node.id, Direction::ALL.map(|key| surveyor.end(node.id, key))))
        .collect();
    let mut faults = bad_walks(&ends, doubtful);
    let can_be_walked = faults.is_empty() && doubtful.is_empty();

    let reached = if can_be_walked {
        let crossed = surveyor.ends.keys().map(|step| step.here);
        let ungated = walks(&ends).map(|(from, arrival)| (from, arrival.to, None));
        joined(world, ungated).into_iter().chain(crossed).collect()
    } else {
        let links = world.nodes.values().flat_map(|node| {
            node.neighbors.into_iter().flatten().map(|neighbor| (node.id, neighbor, None))
        });
        joined(world, links)
    };
    let unreached = world.nodes.keys().filter(|id| !reached.contains(id));
    faults.extend(unreached.copied().map(Fault::Unreachable));
    if can_be_walked && faults.is_empty() {
        faults.extend(stuck_gates(world, &ends).chain(stray_steps(world, &ends)));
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
    let fort_of = |arrival: Arrival| world.nodes[&arrival.gate?].fort();
    let reached = joined(world, walks(ends).map(|(from, end)| (from, end.to, fort_of(end))));
    world.nodes.values().filter_map(move |node| {
        let fort = node.fort().filter(|fort| !reached.contains(fort))?;
        Some(Fault::NeverOpens { gate: node.id, fort })
    })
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

/// The nodes that tunnels and `links` join to the start, taking each either way.
fn joined(world: &World, links: impl Iterator<Item = Link>) -> BTreeSet<NodeId> {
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
        } else {
            reached.insert(node);
            frontier.extend(next_to.remove(&node).unwrap_or_default());
        }
    }
    reached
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
        let (taken, mut end) = self.follow(Step { left: from, here, key });
        for step in taken.into_iter().rev() {
            if self.world.nodes[&step.here].fort().is_some() {
                end = end.and_then(|arrival| match arrival.gate {
                    Some(later) => Err(Snag::SecondGate(later.max(step.here))),
                    None => Ok(Arrival { gate: Some(step.here), ..arrival }),
                });
            }
            self.ends.insert(step, end);
        }
        Some(if end.is_ok_and(|arrival| arrival.to == from) { Err(Snag::Loop(from)) } else { end })
    }

    /// The steps that are new, and the end as it looks from beyond the last of them.
    fn follow(&mut self, mut step: Step) -> (Vec<Step>, End) {
        let mut taken = Vec::new();
        loop {
            let node = &self.world.nodes[&step.here];
            if node.is_stop() {
                return (taken, Ok(Arrival { to: node.id, gate: None }));
            }
            if let Some(&known) = self.ends.get(&step) {
                return (taken, known);
            }
            // To meet this step again before the walk ends is to have gone round.
            self.ends.insert(step, Err(Snag::Loop(node.id)));
            taken.push(step);
            match way_on(node, step.left, step.key) {
                Ok(here) => step = Step { left: node.id, here, ..step },
                Err(snag) => return (taken, Err(snag)),
            }
        }
    }
}
