//! Finds how walks end, in time that grows with the nodes and not with the walks that share them.

use std::collections::HashMap;

use super::walk::{Snag, way_on};
use crate::rules::content::{Direction, NodeId, World};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub to: NodeId,
    /// The one that it came through.
    pub gate: Option<NodeId>,
}

pub(crate) type End = Result<Arrival, Snag>;

/// A marker on a pass-through node. The rest of its walk depends on nothing else.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Step {
    left: NodeId,
    here: NodeId,
    key: Direction,
}

/// Remembers where each step led, so that a path is followed once however many walks share it.
pub(crate) struct Surveyor<'a> {
    world: &'a World,
    ends: HashMap<Step, End>,
}

impl<'a> Surveyor<'a> {
    pub(crate) fn new(world: &'a World) -> Self {
        Self { world, ends: HashMap::new() }
    }

    /// The pass-through nodes of the walks taken so far.
    pub(crate) fn crossed(&self) -> impl Iterator<Item = NodeId> {
        self.ends.keys().map(|step| step.here)
    }

    /// `None` if the key's slot is empty.
    pub(crate) fn end(&mut self, from: NodeId, key: Direction) -> Option<End> {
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
