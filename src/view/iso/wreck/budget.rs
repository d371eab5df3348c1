//! How much work a tick may do on what is falling. Past it, what is far is cut and turned more coarsely.

use crate::rules::units::Point;

/// The points that a tick may cut out and draw. It is about a millisecond's worth.
const POINTS_A_TICK: i32 = 90_000;
/// Cutting a point out costs this many times as much as drawing it.
const CUTTING: i32 = 5;
/// With more pieces than this in motion, the far ones get coarser.
const COMFORTABLE: f32 = 160.0;
/// Tiles from the middle of the picture to well past its corners, before any zoom.
const SIGHT: f32 = 15.0;

pub(super) struct Budget {
    focus: Point,
    zoom: f32,
    /// How far the pieces in motion are past what is comfortable, as a share of that.
    strain: f32,
    left: i32,
}

impl Budget {
    pub(super) fn new(focus: Point, zoom: f32, pieces: usize) -> Self {
        let strain = (pieces as f32 / COMFORTABLE - 1.0).max(0.0);
        Self { focus, zoom, strain, left: POINTS_A_TICK }
    }

    pub(super) fn distance(&self, at: Point) -> f32 {
        self.focus.distance(at)
    }

    pub(super) fn sees(&self, at: Point) -> bool {
        self.distance(at) < SIGHT * self.zoom
    }

    /// From 1, the finest, to 3.
    pub(super) fn coarseness(&self, at: Point) -> f32 {
        let remoteness = self.distance(at) / (SIGHT * self.zoom);
        let unseen = (remoteness - 0.7).max(0.0);
        (self.zoom.powf(0.3) + self.strain * (0.25 + 1.2 * remoteness) + unseen).min(3.0)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left <= 0
    }

    pub(super) fn spend_drawing(&mut self, points: usize) {
        self.left = self.left.saturating_sub(points as i32);
    }

    pub(super) fn spend_cutting(&mut self, points: usize) {
        self.spend_drawing(points * CUTTING as usize);
    }
}
