//! What a style must provide, and the code of heights and colours that all of them keep.

use super::ground::Ground;
use super::kit::{Scheme, Site};
use crate::studio::color::{Color, hex};

/// A building, given the height of its eaves.
pub type Design = fn(i32) -> Site;
pub type Prop = fn() -> Site;

pub struct Size {
    /// The height of the walls, in dots.
    pub eaves: i32,
    code: u32,
}

/// Purple to yellow, muted, then slate and silver: the army would be lost against orange or red.
pub const SIZES: [Size; 7] = [
    Size { eaves: 9, code: 0x8c6cb4 },
    Size { eaves: 16, code: 0x5278c4 },
    Size { eaves: 23, code: 0x4c98ac },
    Size { eaves: 31, code: 0x5c945c },
    Size { eaves: 40, code: 0xc0ac5c },
    Size { eaves: 50, code: 0x6c84a8 },
    Size { eaves: 60, code: 0xa0a4bc },
];

/// Neighbours of one size differ a little, so that a street is not one slab of colour. Only the
/// small sizes need it, and it would muddle the greys of the large ones.
const WEATHERING: [Color; 3] =
    [Color::ONE, Color::new(0.8, 0.84, 0.86), Color::new(1.06, 1.04, 0.96)];

pub struct Style {
    pub name: &'static str,
    /// The designs for each size.
    pub buildings: [&'static [Design]; 7],
    /// Buildings take turns at these colours.
    pub walls: &'static [u32],
    pub trim: u32,
    /// The dim and bright glass of a lit window.
    pub light: [u32; 2],
    pub ground: Ground,
    pub park_props: &'static [Prop],
    pub plaza_props: &'static [Prop],
    pub outskirts_props: &'static [Prop],
    pub lamp: Prop,
    /// One tile of the city limit, running along x.
    pub fence: Prop,
}

impl Style {
    pub fn scheme(&self, size: usize, turn: usize) -> Scheme {
        let weathering =
            Color::ONE.lerp(WEATHERING[turn % WEATHERING.len()], 1.0 / (1 + size) as f32);
        Scheme {
            wall: hex(self.walls[turn % self.walls.len()]),
            trim: hex(self.trim),
            code: hex(SIZES[size].code) * weathering,
            light: self.light.map(hex),
        }
    }
}
