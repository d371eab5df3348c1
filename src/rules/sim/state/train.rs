//! The train on a planned city's railway.

use glam::Vec2;
use serde::Serialize;

use crate::rules::content::city::Railway;
use crate::rules::units::Point;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Train {
    pub line: Railway,
    /// The tiles along the line at which its locomotive is, and was.
    pub head: f32,
    pub was: f32,
    /// 1 if it runs the line's way, and else -1.
    pub sense: f32,
    pub length: u32,
}

impl Train {
    /// Tiles from the middle of one vehicle to that of the next.
    pub(crate) const COUPLING: f32 = 1.5;

    pub fn facing(self) -> Vec2 {
        self.line.heading.vector() * self.sense
    }

    /// The middle of each vehicle, from the front.
    pub(crate) fn vehicles(self) -> impl Iterator<Item = Point> {
        (0..self.length).map(move |index| {
            self.line.point(self.head - self.sense * Self::COUPLING * index as f32)
        })
    }
}
