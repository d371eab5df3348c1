//! Recipes for the fall from space: what the ghost dodges, the fire round it, and the sky.

mod asteroid;
mod fire;
mod sky;

use glam::Vec2;
use image::{Rgba, RgbaImage};

use crate::recipe::{Layout, Recipe};

pub fn recipes() -> Vec<Recipe> {
    [asteroid::recipes(), fire::recipes(), sky::recipes()].into_iter().flatten().collect()
}

/// Asks `color_at` about the middle of every pixel, measured from the anchor.
fn paint(layout: Layout, color_at: impl Fn(Vec2) -> Option<Rgba<u8>>) -> RgbaImage {
    let corner = 0.5 - glam::IVec2::from(layout.anchor).as_vec2();
    RgbaImage::from_fn(layout.frame[0], layout.frame[1], |x, y| {
        color_at(corner + Vec2::new(x as f32, y as f32)).unwrap_or(Rgba([0; 4]))
    })
}
