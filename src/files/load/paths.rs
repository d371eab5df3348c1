//! Checks a world's map, and puts what `campaign` finds wrong with it where it was written.

use std::collections::{BTreeMap, BTreeSet};

use super::json::Item;
use super::report::{Problem, Problems};
use crate::rules::campaign::{self, Fault, Snag};
use crate::rules::content::{Direction, NodeId, World};

/// Cells along either axis between linked nodes. More than the first is probably a slip, and more
/// than the second is too far to walk or draw.
const LONG_LINK: u32 = 50;
const LONGEST_LINK: u32 = 1000;

/// A world beside the records that it was made from.
pub(super) struct WorldRecords<'a> {
    pub world: &'a World,
    pub records: &'a BTreeMap<NodeId, &'a Item>,
    /// Nodes with an error that walks depend on.
    pub doubtful: BTreeSet<NodeId>,
    /// Whether no record is missing from it for want of an id, and no tunnel is wrong.
    pub complete: bool,
}

pub(super) fn check(chart: &WorldRecords, problems: &mut Problems) {
    check_cells(chart, problems);
    if chart.world.nodes.values().any(|node| node.level.is_some()) {
        let start = campaign::start(chart.world);
        if chart.world.nodes[&start].secret {
            let message = format!("node {} cannot be secret: the world starts on it", start.0);
            let place = chart.records[&start].place_of("secret");
            return problems.error(place, message, "give a plain level a lower `id`");
        }
        for fault in campaign::faults(chart.world, &chart.doubtful) {
            if chart.complete || !matches!(fault, Fault::Unreachable(_)) {
                problems.add(explain(chart, start, fault));
            }
        }
    } else if let Some(record) = chart.records.values().next()
        && chart.complete
    {
        let message = format!("world {} has only pass-through nodes", chart.world.id.0);
        problems.error(record.place_of("world"), message, "give one of them a level");
    }
}

fn explain(chart: &WorldRecords, start: NodeId, fault: Fault) -> Problem {
    let slots = |id: NodeId| chart.records[&id].place_of("neighbors");
    let walk = |from: NodeId, key| format!("the walk {} from node {}", name(key), from.0);
    match fault {
        Fault::Snagged { from, key, snag } => {
            let (at, what, help) = match snag {
                Snag::DeadEnd(at) => (at, "dead-ends", "a way on, or a level"),
                Snag::Fork(at) => {
                    (at, "forks", "the way on in the slot of the key that was pressed")
                }
                Snag::Loop(at) => (at, "loops", "neighbours that lead on to another level"),
                Snag::SecondGate(at) => (at, "has a second gate", "no `gate`: one shuts a path"),
            };
            let message = format!("{} {what} at node {}", walk(from, key), at.0);
            let note = "The slots are UP, DOWN, LEFT and RIGHT. A pass-through node follows the \
                        key that was pressed, or else its only other neighbour.";
            Problem::error(slots(at), message, format!("give node {} {help}", at.0))
                .noting(Some(note.into()))
        }
        Fault::NoWalkBack { from, key, to, gate } => {
            let by = gate.map(|gate| format!(" through the gate at node {}", gate.0));
            let walk = walk(from, key);
            let by = by.unwrap_or_default();
            let message = format!("{walk} ends on node {}, which has no walk back{by}", to.0);
            let help = format!("give node {} a neighbour that leads to node {}", to.0, from.0);
            Problem::error(slots(to), message, help)
        }
        Fault::Unreachable(id) => {
            let message = format!(
                "node {} cannot be reached from node {}, where world {} starts",
                id.0, start.0, chart.world.id.0
            );
            let help = "put it on a path, with a link each way, or remove it";
            Problem::error(chart.records[&id].place_of("id"), message, help)
        }
        Fault::NeverOpens { gate, fort } => {
            let message = format!(
                "the gate at node {} never opens: its fort, node {}, lies behind a shut gate",
                gate.0, fort.0
            );
            let help = "name a fort that the marker can reach first";
            Problem::error(chart.records[&gate].place_of("gate"), message, help)
        }
        Fault::PastOptional(id) => {
            let message = format!("every way to node {} is through a hard level or a secret", id.0);
            let help = "those are optional and this node is not, so give it another way";
            Problem::error(chart.records[&id].place_of("id"), message, help)
        }
        Fault::Astray { step } => stray_patrol(chart, step),
    }
}

fn stray_patrol(chart: &WorldRecords, step: usize) -> Problem {
    let route = chart.world.patrol.as_ref().map_or(&[][..], |patrol| &patrol.route);
    let message =
        format!("the patrol cannot walk from node {} to node {}", route[step - 1].0, route[step].0);
    let help = "make each stop of `route` one key press from the stop before, with no gate between";
    Problem::error(chart.records[&route[0]].place_of("route"), message, help)
}

fn name(key: Direction) -> String {
    format!("{key:?}").to_uppercase()
}

fn check_cells(chart: &WorldRecords, problems: &mut Problems) {
    let has = |id: &NodeId, key| chart.records[id].field(key).is_some_and(|it| !it.is_wrong());
    let is_placed = |id: &NodeId| has(id, "x") && has(id, "y");
    let place = |id: NodeId| chart.records[&id].place_of("x");
    let mut occupants = BTreeMap::new();
    let mut links = BTreeSet::new();
    for node in chart.world.nodes.values().filter(|node| is_placed(&node.id)) {
        let first = *occupants.entry(node.cell).or_insert(node.id);
        if first != node.id {
            let message = format!("node {} is on the same cell as node {}", node.id.0, first.0);
            let problem =
                Problem::warning(place(node.id), message, "move one, so that both can be seen");
            problems.add(problem.repeating(place(first)));
        }
        let neighbors = node.neighbors.into_iter().flatten().filter(is_placed);
        links.extend(neighbors.map(|neighbor| (node.id.min(neighbor), node.id.max(neighbor))));
    }

    for (one, other) in links {
        let [from, to] = [one, other].map(|id| chart.world.nodes[&id].cell);
        let cells = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1]));
        if cells > LONG_LINK {
            let message =
                format!("node {} is {cells} cells from its neighbour, node {}", other.0, one.0);
            let help = format!(
                "`x` and `y` count cells, not pixels; keep within {LONG_LINK}, and never \
                 past {LONGEST_LINK}"
            );
            let problem = if cells > LONGEST_LINK { Problem::error } else { Problem::warning };
            problems.add(problem(place(other), message, help));
        }
    }
}
