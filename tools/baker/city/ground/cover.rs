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
    /// Large flagstones, chequered with the second colour.
    Flags,
    /// Rounded stones, some of the second colour.
    Setts,
    /// Bricks laid in a zigzag, some of the second colour.
    Herringbone,
    /// Poured slabs, stained with the second colour.
    Concrete,
    /// Long grass, with drifts of the second colour.
    Turf,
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

/// Soft blotches from 0 to 1. Every variant has the same ones along its edges, so that tiles join.
pub fn mottle(at: Vec2, variant: u32) -> f32 {
    let place = (at + EDGE) / 6.0;
    let corner = place.floor().as_ivec2();
    let within = place - place.floor();
    let node = |dx, dy| {
        let IVec2 { x, y } = (corner + IVec2::new(dx, dy)).rem_euclid(IVec2::splat(4));
        if x == 0 || y == 0 { 0.3 + 0.4 * chance(&[x, y]) } else { chance(&[x, y, variant as i32]) }
    };
    let across = |dy| node(0, dy) + (node(1, dy) - node(0, dy)) * within.x;
    across(0) + (across(1) - across(0)) * within.y
}

/// The corner of the herringbone brick that holds a cell, in squares of three dots.
fn brick(cell: IVec2) -> IVec2 {
    let square = cell.div_euclid(IVec2::splat(3));
    match (square.x - square.y).rem_euclid(4) {
        1 => square - IVec2::X,
        2 => square - IVec2::Y,
        _ => square,
    }
}

impl Cover {
    pub const fn new(pattern: Pattern, base: u32, second: u32) -> Self {
        Self { pattern, base: hex(base), second: hex(second) }
    }

    pub fn color(&self, at: Vec2, variant: u32) -> Color {
        let blotch = mottle(at, variant);
        let cell = (at + EDGE).as_ivec2();
        let spot = screen(at);
        let variant = variant as i32;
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
        let dithered = blotch + 0.12 * luck(spot.x >> 1, spot.y);
        let tinted = match self.pattern {
            Pattern::Flags => (cell.x / 12 + cell.y / 12) % 2 == 0,
            Pattern::Setts => luck((cell.x + cell.y / 4 % 2 * 2) % 24 / 4 + 9, cell.y / 4) < 0.3,
            Pattern::Herringbone => luck(brick(cell).x & 7, brick(cell).y & 7) < 0.35,
            Pattern::Concrete | Pattern::Turf => dithered > 0.68,
            _ => false,
        };
        let hue = if tinted { self.second } else { self.base };
        if picked_out { self.second } else { hue * self.relief(at, luck) }
    }

    /// How much lighter or darker than the base the pattern is here.
    fn relief(&self, at: Vec2, luck: impl Fn(i32, i32) -> f32) -> f32 {
        let IVec2 { x, y } = (at + EDGE).as_ivec2();
        let spot = screen(at);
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
            Pattern::Grass | Pattern::Turf => blades,
            Pattern::Flags => laid(x, [12, 12], 0.92),
            Pattern::Setts => laid(x + y / 4 % 2 * 2, [4, 4], 0.88),
            Pattern::Herringbone => {
                let cell = IVec2::new(x, y);
                let inside = IVec2::AXES.iter().all(|&step| brick(cell - step) == brick(cell));
                if inside { 1.0 } else { 0.9 }
            }
            Pattern::Concrete if x == 0 || y == 0 => 0.88,
            Pattern::Concrete => speckled(luck(spot.x >> 1, spot.y), 0.02),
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
