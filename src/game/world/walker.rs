//! A figure on its way across the chart.

use std::collections::VecDeque;

use glam::DVec2;

use crate::rules::campaign::end_of;
use crate::rules::content::NodeId;
use crate::view::ui::{Chart, Figure};

/// Ticks. A walk that would take longer at its figure's pace is walked faster.
const LONGEST_WALK: f64 = 60.0;
/// The share of a dive that passes in a tick.
const DIVE: f32 = 0.07;

pub(crate) struct Walker {
    pub figure: Figure,
    /// Where it stands, or will when it arrives.
    pub node: NodeId,
    waypoints: VecDeque<DVec2>,
    /// Pixels a tick.
    pace: f64,
    /// The far mouth of the tunnel that it is sinking into.
    exit: Option<DVec2>,
}

impl Walker {
    pub(crate) fn on(chart: &Chart, node: NodeId) -> Self {
        let figure = Figure { at: chart.place(node), facing: DVec2::new(2.0, 1.0), depth: 0.0 };
        Self { figure, node, waypoints: VecDeque::new(), pace: 0.0, exit: None }
    }

    pub(crate) fn set_off(&mut self, chart: &Chart, path: &[NodeId], pace: f64) {
        let places: Vec<DVec2> = path.iter().map(|&node| chart.place(node)).collect();
        let length: f64 = places.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        self.node = end_of(path);
        self.pace = pace.max(length / LONGEST_WALK);
        self.waypoints = places.into();
    }

    pub(crate) fn dive(&mut self, chart: &Chart, exit: NodeId) {
        self.node = exit;
        self.exit = Some(chart.place(exit));
    }

    pub(crate) fn is_still(&self) -> bool {
        self.waypoints.is_empty() && self.exit.is_none() && self.figure.depth == 0.0
    }

    /// One tick. Returns whether it has just arrived.
    pub(crate) fn step(&mut self) -> bool {
        let was_moving = !self.is_still();
        let figure = &mut self.figure;
        figure.depth =
            (figure.depth + if self.exit.is_some() { DIVE } else { -DIVE }).clamp(0.0, 1.0);
        figure.at = self.exit.take_if(|_| figure.depth == 1.0).unwrap_or(figure.at);
        let mut stride = self.pace;
        while let Some(&next) = self.waypoints.front() {
            let gap = figure.at.distance(next);
            figure.facing = (next - figure.at).normalize_or(figure.facing);
            figure.at = figure.at.move_towards(next, stride);
            if gap > stride {
                break;
            }
            stride -= gap;
            self.waypoints.pop_front();
        }
        was_moving && self.is_still()
    }
}
