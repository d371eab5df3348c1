//! The lesser roads: the old town's cobbled lanes and the countryside's tracks.

use glam::Vec2;

use crate::city::ground::{Cover, KERB, lane, screen, spread};
use crate::studio::color::{Color, chance, hex};

/// Dots from the middle of a track to its verge.
const VERGE: f32 = 7.0;

pub struct Lane {
    pub cobbles: Cover,
    pub kerb: u32,
}

impl Lane {
    /// The old town's own ground is the `footway`.
    pub fn color(&self, footway: &Cover, at: Vec2, mask: u32, variant: u32) -> Color {
        let cobbles = self.cobbles.color(at, variant);
        match spread(at, mask) - KERB {
            1.0.. => footway.color(at, variant),
            0.0.. => hex(self.kerb),
            // The far kerb shows its face, one pixel tall.
            _ if spread(at - 1.0, mask) > KERB => cobbles * 0.72,
            _ => cobbles,
        }
    }
}

pub struct Track {
    pub dirt: Cover,
    pub verge: Cover,
}

impl Track {
    pub fn color(&self, at: Vec2, mask: u32, variant: u32) -> Color {
        let dirt = self.dirt.color(at, variant);
        let verge = self.verge.color(at, variant);
        let spot = screen(at);
        let fray = chance(&[spot.x >> 1, spot.y, variant as i32]);
        let from_middle = match lane(at, mask) {
            Some(lane) if mask.count_ones() == 2 => lane.x.abs(),
            _ => spread(at, mask),
        };
        match from_middle {
            out if out > VERGE + 0.5 + fray => verge,
            out if out > VERGE - 0.5 + fray => verge.lerp(dirt, 0.5) * 0.9,
            2.5..4.5 if fray < 0.9 => dirt * 0.86,
            ..1.0 if fray < 0.6 && mask.count_ones() < 3 => dirt.lerp(verge, 0.5),
            _ => dirt,
        }
    }
}
