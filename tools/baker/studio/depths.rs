//! How deep a model is behind each pixel of its picture. The game makes a building's volume from that.

use glam::Vec3;
use image::{Rgba, RgbaImage};

use super::march::{TO_EYE, TOUCH, field, ground_under, parts_near};
use super::solid::Model;
use crate::recipe::Layout;

/// What is added to each depth, so that 0 can mean nothing.
const ZERO: f32 = 128.0;
/// In tiles. It is well under the thinnest wire.
const LEAST_STEP: f32 = 0.006;

/// A depth is x + y, in 24ths of a tile. The channels are where a pixel's line of sight enters the
/// first solid, leaves it, enters the last, and leaves that.
pub fn depths<M: Copy>(model: &Model<M>, layout: Layout) -> RgbaImage {
    RgbaImage::from_fn(layout.frame[0], layout.frame[1], |x, y| {
        let stretches = stretches(model, ground_under(layout, x, y));
        let [front, back] = stretches.first().copied().unwrap_or_default();
        let [next, last] = stretches.iter().skip(1).next_back().copied().unwrap_or_default();
        Rgba([front, back, next, last])
    })
}

/// The front and the back of each solid on the ray that ends at `ground`, nearest first.
fn stretches<M: Copy>(model: &Model<M>, ground: Vec3) -> Vec<[u8; 2]> {
    let (near, [mut along, end]) = parts_near(model, ground, TO_EYE);
    let mut stretches: Vec<[u8; 2]> = Vec::new();
    let mut was_inside = false;
    while along >= end {
        let point = ground + TO_EYE * along;
        let (distance, _) = field(&near, point);
        let is_inside = distance < TOUCH;
        // Faces lie on whole and half depths, so a quarter keeps rounding off both.
        let depth = (24.0 * (point.x + point.y) + ZERO - 0.25).clamp(1.0, 255.0);
        if is_inside && !was_inside {
            stretches.push([depth as u8; 2]);
        } else if was_inside && let Some([front, back]) = stretches.last_mut() {
            *back = (*front).min(depth.ceil() as u8);
        }
        was_inside = is_inside;
        let next = along - distance.abs().max(LEAST_STEP);
        along = if is_inside && along > end { next.max(end) } else { next };
    }
    stretches
}
