//! Colours while baking, and the repeatable randomness that scatters details.

use glam::Vec3;
use image::Rgba;

/// Red, green and blue from 0 to 1.
pub type Color = Vec3;

/// The outline and the deepest shadow of the whole game.
pub const INK: Color = hex(0x16_12_2b);

pub const fn hex(rgb: u32) -> Color {
    let [_, r, g, b] = rgb.to_be_bytes();
    Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
}

pub fn pixel(color: Color, alpha: f32) -> Rgba<u8> {
    let channels = color.extend(alpha).to_array();
    Rgba(channels.map(|value| (value.clamp(0.0, 1.0) * 255.0 + 0.5) as u8))
}

/// A number from 0 up to 1 that depends on `keys` alone.
pub fn chance(keys: &[i32]) -> f32 {
    let mixed = keys.iter().fold(0x9e37_79b9_u32, |state, &key| {
        let state = (state ^ key as u32).wrapping_mul(0x85eb_ca6b);
        let state = (state ^ (state >> 13)).wrapping_mul(0xc2b2_ae35);
        state ^ (state >> 16)
    });
    (mixed >> 8) as f32 / (1 << 24) as f32
}
