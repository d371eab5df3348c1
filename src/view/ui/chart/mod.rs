//! A world's stops and paths laid out in pixels, with what the player has opened.
//!
//! What has only just opened is revealed by a *flourish* that runs out along the paths, so times
//! here are the pixels that it has run. Places are `f64`: nodes may lie a million cells apart.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use glam::DVec2;

use super::grade::grade_letter;
use crate::rules::campaign::{self, NodeState, Progress, Reach, end_of, ways};
use crate::rules::content::{
    CitySource, Content, Dial, Direction, Grade, Level, Monument, Node, NodeId, Site, World,
};

/// Pixels for one cell of the world's grid.
const CELL: DVec2 = DVec2::new(72.0, 58.0);
/// A secret's glint is this many pixels along its path.
const HINT: f64 = 44.0;
const ALWAYS: f64 = f64::NEG_INFINITY;
const NEVER: f64 = f64::INFINITY;

pub(crate) struct Chart {
    places: BTreeMap<NodeId, DVec2>,
    pub(super) stops: BTreeMap<NodeId, Stop>,
    /// By their nodes, the lower id first.
    pub(super) legs: BTreeMap<[NodeId; 2], Leg>,
    pub(super) gates: Vec<Gate>,
    /// Where a secret path could be taken now.
    pub(super) hints: Vec<DVec2>,
}

/// What the player has just done, on which node, and the record as it was until then.
pub(crate) struct News {
    pub node: NodeId,
    pub before: Progress,
}

pub(super) struct Stop {
    pub at: DVec2,
    pub node: Node,
    pub state: NodeState,
    pub is_fort: bool,
    /// Its level's `level` dial, by which its town is built.
    pub height: u32,
    /// The first of its level's.
    pub monument: Option<Monument>,
    pub medals: [bool; 3],
    /// The best that has been earned, and its letter.
    pub grade: Option<(Grade, String)>,
    /// It looks locked until then.
    pub opens: f64,
    /// It is unseen until it opens.
    pub is_secret: bool,
}

/// The path between two neighbouring nodes.
pub(super) struct Leg {
    pub from: DVec2,
    pub to: DVec2,
    /// When its start opens.
    pub opens: f64,
    /// It is unseen, and so is its land, until it opens.
    pub is_secret: bool,
    pub is_bridge: bool,
}

pub(super) struct Gate {
    pub at: DVec2,
    pub opens: f64,
}

impl Chart {
    /// A fallen fort's gate opens this late, which leaves time to turn and look at it.
    pub(crate) const GATE_OPENS: f64 = 380.0;

    pub(crate) fn new(
        content: &Content,
        world: &World,
        progress: &Progress,
        is_touring: bool,
        news: Option<&News>,
    ) -> Self {
        let [before, now] = [news.map_or(progress, |news| &news.before), progress]
            .map(|progress| Reach::new(progress, world).touring(is_touring));
        let mut chart = Self::laid_out(world);
        let forts = world.forts();
        for node in campaign::stops(world) {
            let is_secret = before.hides(&[node.id]);
            let was_open = before.state(node.id) != NodeState::Locked && !is_secret;
            let level = node.level.map(|level| &content.levels[&level]);
            let best = level.and_then(|level| progress.level_grade(level.id));
            let stop = Stop {
                at: chart.place(node.id),
                node: node.clone(),
                state: now.state(node.id),
                is_fort: forts.contains(&node.id),
                height: level.map_or(0, height),
                monument: level.and_then(|level| monument(content, level)),
                medals: level.map(|level| progress.medals(level.id)).unwrap_or_default(),
                grade: best.map(|best| (best.grade, grade_letter(&content.text, best.grade))),
                opens: if was_open { ALWAYS } else { NEVER },
                is_secret,
            };
            chart.stops.insert(node.id, stop);
            walks(world, node.id).for_each(|path| chart.add_walk(world, &path, &before, &now));
        }
        for node in world.nodes.values().filter(|node| node.fort().is_some()) {
            let opens = match [&before, &now].map(|reach| reach.is_shut(node.id)) {
                [_, true] => NEVER,
                [true, false] => Self::GATE_OPENS,
                [false, false] => ALWAYS,
            };
            chart.gates.push(Gate { at: chart.place(node.id), opens });
        }
        if let Some(news) = news {
            chart.spread(world, news.node, &before, &now);
        }
        chart
    }

    pub(crate) fn place(&self, node: NodeId) -> DVec2 {
        self.places[&node]
    }

    /// Where the flourish will open a gate, if it will.
    pub(crate) fn falling_gate(&self) -> Option<DVec2> {
        self.gates.iter().find(|gate| gate.opens.is_finite()).map(|gate| gate.at)
    }

    fn laid_out(world: &World) -> Self {
        let cell = |node: &Node| DVec2::from_array(node.cell.map(f64::from)) * CELL;
        let origin = cell(&world.nodes[&campaign::start(world)]);
        Self {
            places: world.nodes.values().map(|node| (node.id, cell(node) - origin)).collect(),
            stops: BTreeMap::new(),
            legs: BTreeMap::new(),
            gates: Vec::new(),
            hints: Vec::new(),
        }
    }

    /// Adds a walk's legs as they were before the news, and its hint as it is now.
    fn add_walk(&mut self, world: &World, path: &[NodeId], before: &Reach, now: &Reach) {
        let opens = if is_lit(before, path) { ALWAYS } else { NEVER };
        for pair in path.windows(2) {
            let from = self.place(pair[0]);
            let to = self.place(pair[1]);
            let is_bridge = pair.iter().any(|id| world.nodes[id].site == Some(Site::Bridge));
            let new = Leg { from, to, opens, is_secret: true, is_bridge };
            let leg = self.legs.entry(leg_key(pair)).or_insert(new);
            leg.opens = leg.opens.min(opens);
            leg.is_secret &= before.hides(path);
        }
        if now.hides(path) && now.allows(path) && !now.hides(&path[..1]) {
            self.hints.push(self.place(path[0]).move_towards(self.place(path[1]), HINT));
        }
    }

    /// Times the flourish: out from the news, and out from each gate that has opened.
    fn spread(&mut self, world: &World, origin: NodeId, before: &Reach, now: &Reach) {
        let is_new = |path: &Vec<NodeId>| is_lit(now, path) && !is_lit(before, path);
        let mut queue = VecDeque::from([(origin, 0.0)]);
        for path in campaign::stops(world).flat_map(|node| walks(world, node.id)).filter(is_new) {
            if let Some(gate) = path.iter().position(|&id| before.is_shut(id)) {
                queue.push_back((end_of(&path), self.run(&path[gate..], Self::GATE_OPENS)));
            }
        }
        let mut seen = BTreeSet::new();
        while let Some((from, time)) = queue.pop_front() {
            self.stops.entry(from).and_modify(|stop| stop.opens = stop.opens.min(time));
            let is_ungated = |path: &Vec<NodeId>| !path.iter().any(|&id| before.is_shut(id));
            if seen.insert(from) {
                for path in ways(world, from).filter(is_new).filter(is_ungated) {
                    queue.push_back((end_of(&path), self.run(&path, time)));
                }
            }
        }
    }

    /// Runs the flourish along a path from a time on, and returns when it arrives.
    fn run(&mut self, path: &[NodeId], mut time: f64) -> f64 {
        for pair in path.windows(2) {
            let from = self.place(pair[0]);
            let to = self.place(pair[1]);
            if let Some(leg) = self.legs.get_mut(&leg_key(pair)).filter(|leg| time < leg.opens) {
                *leg = Leg { from, to, opens: time, ..*leg };
            }
            time += from.distance(to);
        }
        time
    }
}

/// The ways on from a stop that lie above ground.
fn walks(world: &World, from: NodeId) -> impl Iterator<Item = Vec<NodeId>> {
    Direction::ALL.into_iter().filter_map(move |key| campaign::walk(world, from, key))
}

fn is_lit(reach: &Reach, path: &[NodeId]) -> bool {
    reach.allows(path) && !reach.hides(path)
}

fn leg_key(pair: &[NodeId]) -> [NodeId; 2] {
    [pair[0].min(pair[1]), pair[0].max(pair[1])]
}

fn height(level: &Level) -> u32 {
    match &level.city {
        CitySource::Generated(blueprint) => blueprint.dials.get(Dial::Level),
        CitySource::Drawn(_) => 4,
    }
}

fn monument(content: &Content, level: &Level) -> Option<Monument> {
    let id = match &level.city {
        CitySource::Generated(blueprint) => blueprint.monuments.first()?.id,
        CitySource::Drawn(city) => city.layout()?.monuments.first()?.1,
    };
    content.tuning.monument(id).cloned()
}

impl Stop {
    pub(crate) fn is_seen(&self, flourish: f64) -> bool {
        !self.is_secret || flourish >= self.opens
    }

    pub(crate) fn state_at(&self, flourish: f64) -> NodeState {
        if flourish < self.opens { NodeState::Locked } else { self.state }
    }
}

impl Leg {
    /// As much of it as can be seen.
    pub(crate) fn seen(&self, flourish: f64) -> Option<Self> {
        let length = if self.is_secret { flourish - self.opens } else { self.length() };
        (length >= 0.0).then(|| Self { to: self.from.move_towards(self.to, length), ..*self })
    }

    /// Pixels from its start to the point on it that is nearest to `point`.
    pub(crate) fn along(&self, point: DVec2) -> f64 {
        (point - self.from).dot(self.direction()).clamp(0.0, self.length())
    }

    pub(crate) fn distance(&self, point: DVec2) -> f64 {
        point.distance(self.from + self.direction() * self.along(point))
    }

    pub(crate) fn direction(&self) -> DVec2 {
        (self.to - self.from).normalize_or_zero()
    }

    pub(crate) fn length(&self) -> f64 {
        self.from.distance(self.to)
    }
}
