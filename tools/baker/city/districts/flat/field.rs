//! The countryside's crops. Every pattern repeats within a tile's side, so that patches join.

use glam::{IVec2, Vec2};

use crate::city::ground::{EDGE, mottle, screen, wave};
use crate::city::texture::speckled;
use crate::studio::color::{Color, chance, hex};

#[derive(Clone, Copy)]
pub enum Crop {
    /// Standing corn, with ears of the second colour.
    Corn,
    /// Bushy rows along x, on soil of the second colour.
    Rows,
    /// Round plants in a grid, on soil of the second colour.
    Heads,
    /// Ridges along y, with crests of the second colour.
    Furrows,
    /// Rough grass, with drifts of the second colour.
    Meadow,
    /// Sand or snow, with lee slopes of the second colour.
    Dunes,
    /// Beds between channels of the second colour.
    Strips,
    /// A dry crust, with cracks of the second colour.
    Crust,
    /// Cut stalks of the second colour.
    Stubble,
    /// Tilted panels in frames of the second colour.
    Panels,
    /// Flooded squares, with banks and shoots of the second colour.
    Paddy,
    /// Glass tunnels, lit from within in the second colour.
    Glasshouses,
}

pub struct Field {
    crop: Crop,
    base: Color,
    second: Color,
}

impl Field {
    pub const fn new(crop: Crop, base: u32, second: u32) -> Self {
        Self { crop, base: hex(base), second: hex(second) }
    }

    pub fn color(&self, at: Vec2, variant: u32) -> Color {
        let (second, light) = self.pattern(at, variant);
        self.base.lerp(self.second, second) * light
    }

    /// The share of the second colour, and how much lighter or darker the mixture is.
    fn pattern(&self, at: Vec2, variant: u32) -> (f32, f32) {
        let (IVec2 { x, y }, spot) = ((at + EDGE).as_ivec2(), screen(at));
        let luck = |x, y| chance(&[x, y, variant as i32]);
        let fleck = luck(spot.x >> 1, spot.y);
        let stalk = luck(spot.x, (spot.y + (spot.x & 1)) >> 1);
        let blotch = mottle(at, variant);
        match self.crop {
            Crop::Corn if x % 8 == 0 && stalk < 0.8 => (0.0, 0.89),
            Crop::Corn if stalk < 0.1 + 0.3 * blotch => (1.0, 1.0),
            Crop::Corn => (0.0, if stalk > 0.9 { 0.93 } else { 1.0 }),
            Crop::Rows => match y % 6 {
                0 => (1.0, 1.0),
                1 if stalk < 0.6 => (1.0, 1.0),
                5 => (0.4, 0.9),
                2 | 3 => (0.0, speckled(fleck, 0.06) * 1.04),
                _ => (0.0, 0.97),
            },
            Crop::Heads => {
                let from_heart = (at + EDGE) % 6.0 - 3.0;
                match from_heart.length() - 0.5 * luck(x / 6, y / 6) {
                    ..2.1 => (0.0, if from_heart.element_sum() < 0.0 { 1.07 } else { 0.95 }),
                    _ => (1.0, speckled(fleck, 0.03)),
                }
            }
            Crop::Furrows => match x % 4 {
                0 => (0.0, if fleck < 0.85 { 0.88 } else { 1.0 }),
                2 if fleck < 0.8 => (1.0, 1.0),
                _ => (0.0, 1.0),
            },
            Crop::Meadow => {
                let drift = f32::from(blotch + 0.3 * stalk > 0.72);
                (drift, if stalk < 0.05 { 0.9 } else { 1.0 })
            }
            Crop::Dunes => {
                let sway = 3.0 * wave(at.x - at.y, 1.0) + 5.0 * (blotch - 0.5);
                match (at.x + at.y + sway).rem_euclid(24.0) {
                    ..2.0 => (0.0, 1.06),
                    ..6.0 => (1.0, 1.0),
                    slope if slope < 8.0 + 3.0 * fleck => (0.5, 1.0),
                    _ => (0.0, 1.0),
                }
            }
            Crop::Strips => match x % 12 {
                0 | 1 => (1.0, speckled(fleck, 0.05)),
                2 => (0.0, 0.88),
                _ => (0.0, speckled(stalk, 0.05) * if y % 3 == 0 { 0.94 } else { 1.0 }),
            },
            Crop::Crust => (f32::from(is_crack(at, variant)), speckled(fleck, 0.015)),
            Crop::Stubble if y % 4 < 2 && stalk < 0.3 + 0.5 * blotch => (1.0, 1.0),
            Crop::Stubble => (0.25, 1.0),
            Crop::Panels => match y % 12 {
                0 | 1 => (0.0, 0.72),
                2 => (1.0, 1.0),
                _ if x % 6 == 0 => (0.5, 1.0),
                row => (0.0, 1.12 - 0.02 * row as f32 + 0.08 * luck(x / 6, y / 12).round()),
            },
            Crop::Paddy if x < 2 || y < 2 => (1.0, speckled(stalk, 0.06)),
            Crop::Paddy if x % 4 == 0 && y % 4 == 0 => (1.0, 1.12),
            Crop::Paddy => (0.0, if blotch > 0.6 && spot.y % 2 == 0 { 1.1 } else { 1.0 }),
            Crop::Glasshouses => match x % 12 {
                0 | 1 => (0.0, 0.78),
                _ if y % 6 == 0 => (0.0, 1.0),
                4..=6 => (0.7 + 0.3 * luck(x / 12, y / 6).round(), 1.0),
                3 | 7 | 8 => (0.45, 1.0),
                _ => (0.15, 1.0),
            },
        }
    }
}

/// Whether two plates of a crust meet here. Only the middle plate differs between variants.
fn is_crack(at: Vec2, variant: u32) -> bool {
    let home = ((at + EDGE) / 8.0).floor().as_ivec2();
    let mut reaches: [f32; 9] = std::array::from_fn(|near| {
        let plate = home + IVec2::new(near as i32 % 3, near as i32 / 3) - 1;
        let IVec2 { x, y } = plate.rem_euclid(IVec2::splat(3));
        let seed = if (x, y) == (1, 1) { variant as i32 } else { 0 };
        let jitter = Vec2::from([0, 1].map(|axis| 0.15 + 0.7 * chance(&[x, y, seed, axis])));
        ((plate.as_vec2() + jitter) * 8.0).distance(at + EDGE)
    });
    reaches.sort_by(f32::total_cmp);
    reaches[1] - reaches[0] < 0.8
}
