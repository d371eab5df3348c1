//! A world's nodes and paths laid out in pixels, with what the player has opened.
//!
//! Places are `f64`, because nodes may lie a million cells apart.

use std::collections::BTreeMap;

use glam::DVec2;

use crate::campaign::{self, NodeState, Progress};
use crate::content::{Content, Dial, Direction, Node, NodeId, Plan, World};

/// Pixels for one cell of the world's grid.
const CELL: DVec2 = DVec2::new(84.0, 66.0);

pub struct Chart {
    places: BTreeMap<NodeId, DVec2>,
    pub(super) stops: Vec<Stop>,
    pub(super) legs: Vec<Leg>,
}

/// A level node.
pub(super) struct Stop {
    pub at: DVec2,
    pub state: NodeState,
    pub is_boss: bool,
    /// Its level's `level` dial, by which its town is built.
    pub height: u32,
    /// It looks locked until the flourish has run this many pixels.
    pub opens: f64,
}

/// The path between two neighbouring nodes.
pub(super) struct Leg {
    pub from: DVec2,
    pub to: DVec2,
    /// Its start opens when the flourish has run this many pixels: never, if it is closed.
    pub opens: f64,
}

impl Chart {
    /// Paths that `just_beaten` has opened are revealed by a *flourish* that runs out from it.
    pub fn new(
        content: &Content,
        world: &World,
        progress: &Progress,
        all_open: bool,
        just_beaten: Option<NodeId>,
    ) -> Self {
        let cell = |node: &Node| DVec2::from_array(node.cell.map(f64::from)) * CELL;
        let origin = cell(&world.nodes[&campaign::start(world)]);
        let places: BTreeMap<_, _> =
            world.nodes.values().map(|node| (node.id, cell(node) - origin)).collect();
        let mut legs = BTreeMap::new();
        let mut arrivals = BTreeMap::new();
        let mut starts: Vec<NodeId> =
            world.nodes.values().filter(|node| node.level.is_some()).map(|node| node.id).collect();
        // Each leg keeps the first walk that crosses it, so those from the new win go first.
        starts.sort_by_key(|&id| Some(id) != just_beaten);
        for path in starts
            .into_iter()
            .flat_map(|id| Direction::ALL.map(|key| campaign::walk(world, id, key)))
            .flatten()
        {
            let end = path[path.len() - 1];
            let is_new =
                just_beaten == Some(path[0]) && progress.state(world, end) != NodeState::Beaten;
            let mut opens = match all_open || progress.can_walk(world, &path) {
                true if is_new => 0.0,
                true => f64::NEG_INFINITY,
                false => f64::INFINITY,
            };
            for pair in path.windows(2) {
                let (from, to) = (places[&pair[0]], places[&pair[1]]);
                let leg = legs.entry((pair[0].min(pair[1]), pair[0].max(pair[1]))).or_insert(Leg {
                    from,
                    to,
                    opens,
                });
                if leg.opens == f64::INFINITY {
                    *leg = Leg { from, to, opens };
                }
                opens += from.distance(to);
            }
            if is_new {
                arrivals.insert(end, opens);
            }
        }

        let stop = |node: &Node| {
            let state = progress.state(world, node.id);
            Some(Stop {
                at: places[&node.id],
                state: if all_open && state == NodeState::Locked { NodeState::Open } else { state },
                is_boss: node.boss,
                height: match content.levels[&node.level?].plan {
                    Plan::Generated(dials, _) => dials.get(Dial::Level),
                    Plan::Painted(_) => 4,
                },
                opens: arrivals.get(&node.id).copied().unwrap_or(f64::NEG_INFINITY),
            })
        };
        Self {
            stops: world.nodes.values().filter_map(stop).collect(),
            legs: legs.into_values().collect(),
            places,
        }
    }

    pub fn place(&self, node: NodeId) -> DVec2 {
        self.places[&node]
    }

    /// Where to centre a picture of this size: on the whole world if it fits, else on `marker`.
    pub fn focus(&self, marker: DVec2, size: DVec2) -> DVec2 {
        let low = self.places.values().fold(DVec2::MAX, |low, at| low.min(*at));
        let high = self.places.values().fold(DVec2::MIN, |high, at| high.max(*at));
        let slack = ((high - low - size) / 2.0).max(DVec2::ZERO);
        marker.clamp(low.midpoint(high) - slack, low.midpoint(high) + slack)
    }
}

impl Leg {
    /// Pixels from its start to the point on it that is nearest to `point`.
    pub fn along(&self, point: DVec2) -> f64 {
        (point - self.from).dot(self.direction()).clamp(0.0, self.length())
    }

    pub fn distance(&self, point: DVec2) -> f64 {
        point.distance(self.from + self.direction() * self.along(point))
    }

    pub fn direction(&self) -> DVec2 {
        (self.to - self.from).normalize_or_zero()
    }

    pub fn length(&self) -> f64 {
        self.from.distance(self.to)
    }
}
