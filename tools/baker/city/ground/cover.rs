//! What covers the ground: grass, paving, sand or snow, repeating with every tile.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::tile::EDGE;
use crate::city::texture::speckled;
use crate::studio::color::{Color, chance, hex};

#[derive(Clone, Copy)]
pub enum Pattern {
    Grit,
    Grass,
    /// Grass mown in stripes.
    Lawn,
    /// Square slabs of this many dots.
    Slabs(i32),
    Cobbles,
    Planks,
    /// Rings of the second colour, as in a mosaic.
    Inlay,
    /// Wind-blown sand or snow.
    Ripples,
    /// Panels with seams of the second colour.
    Grid,
}

pub struct Cover {
    pattern: Pattern,
    base: Color,
    /// For flowers, pebbles, inlays and seams.
    second: Color,
}

/// The pixel that shows a point, counted from the tile's centre.
pub fn screen(at: Vec2) -> IVec2 {
    Vec2::new(at.x - at.y, (at.x + at.y) / 2.0).floor().as_ivec2()
}

/// From -1 to 1 and back, `turns` times over the side of a tile.
pub fn wave(dots: f32, turns: f32) -> f32 {
    libm::sinf(dots * turns * TAU / (2.0 * EDGE))
}

impl Cover {
    pub const fn new(pattern: Pattern, base: u32, second: u32) -> Self {
        Self { pattern, base: hex(base), second: hex(second) }
    }

    pub fn color(&self, at: Vec2, variant: u32) -> Color {
        let (cell, spot, variant) = ((at + EDGE).as_ivec2(), screen(at), variant as i32);
        let luck = |x, y| chance(&[x, y, variant]);
        let ring = at.abs().max_element() as i32;
        let picked_out = match self.pattern {
            Pattern::Grit | Pattern::Grass | Pattern::Lawn | Pattern::Ripples => {
                luck(spot.x + 99, spot.y) < 0.005 * variant as f32
            }
            Pattern::Inlay => ring == 10 || (at.abs().element_sum() as i32) / 2 == 3,
            Pattern::Grid => cell.min_element() == 0,
            _ => false,
        };
        if picked_out { self.second } else { self.base * self.relief(at, luck) }
    }

    /// How much lighter or darker than the base the pattern is here.
    fn relief(&self, at: Vec2, luck: impl Fn(i32, i32) -> f32) -> f32 {
        let (IVec2 { x, y }, spot) = ((at + EDGE).as_ivec2(), screen(at));
        let laid = |x: i32, [long, wide]: [i32; 2], joint| {
            let in_joint = x % long == 0 || y % wide == 0;
            if in_joint { joint } else { speckled(luck(x % 24 / long, y / wide), 0.05) }
        };
        let tuft = luck(spot.x, (spot.y + (spot.x & 1)) >> 1);
        let blades = if tuft < 0.05 {
            1.14
        } else if tuft > 0.94 {
            0.88
        } else {
            1.0
        };
        match self.pattern {
            Pattern::Grit => speckled(luck(spot.x >> 1, spot.y), 0.03),
            Pattern::Grass => blades,
            Pattern::Lawn => blades * if x % 12 < 6 { 1.04 } else { 0.97 },
            Pattern::Slabs(side) => laid(x, [side, side], 0.88),
            Pattern::Inlay | Pattern::Grid => laid(x, [6, 6], 0.92),
            Pattern::Cobbles => laid(x + y / 3 % 2 * 2, [4, 3], 0.89),
            Pattern::Planks => laid(x + y / 3 * 7, [24, 3], 0.8),
            Pattern::Ripples => {
                let crest = wave(at.x + at.y + 2.2 * wave(at.x - at.y, 1.0), 2.0);
                let broken = luck(spot.x >> 3, spot.y >> 2) < 0.4;
                if broken { 1.0 } else { 1.0 + 0.06 * (crest * 0.58).round() }
            }
        }
    }
}
