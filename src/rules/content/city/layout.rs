//! What a city with districts knows of itself beyond its tiles.

use image::Rgb;
use serde::Serialize;
use strum::VariantArray;

use crate::rules::content::monument::MonumentId;
use crate::rules::units::{Extent, Grid, Heading, Lot, Point, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Layout {
    pub districts: Grid<District>,
    pub lanes: Grid<Lane>,
    /// The middle of the central square.
    pub centre: Tile,
    pub railway: Option<Railway>,
    pub monuments: Vec<(Lot, MonumentId)>,
}

impl Layout {
    pub(crate) const MOST_MONUMENTS: usize = 64;

    /// With no avenues, railway or monuments.
    pub(crate) fn plain(districts: Grid<District>, centre: Tile) -> Self {
        let lanes = districts.map(|_| Lane::None);
        Self { districts, lanes, centre, railway: None, monuments: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize)]
pub enum District {
    /// The countryside, and the water.
    None,
    Downtown,
    Old,
    Suburb,
    Industry,
    Park,
}

impl District {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn letter(self) -> char {
        ['.', 'd', 'o', 's', 'i', 'p'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["countryside", "downtown", "old town", "suburb", "industry", "park"][self as usize]
    }

    /// In previews.
    pub fn color(self) -> Rgb<u8> {
        let colors: [u32; 6] =
            [0x5e_72_3e, 0xcc_dc_f4, 0xc8_7c_50, 0xa0_7c_d0, 0x84_84_8c, 0x30_a0_58];
        let [_, r, g, b] = colors[self as usize].to_be_bytes();
        Rgb([r, g, b])
    }
}

/// What part of an avenue a tile is. An avenue is two one-way lanes side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Lane {
    None,
    OneWay(Heading),
    /// Where it bends, or meets another.
    Junction,
}

impl Lane {
    pub(crate) const ALL: &[Self] = &[
        Self::None,
        Self::OneWay(Heading::East),
        Self::OneWay(Heading::South),
        Self::OneWay(Heading::West),
        Self::OneWay(Heading::North),
        Self::Junction,
    ];

    pub(crate) fn letter(self) -> char {
        match self {
            Self::None => '.',
            Self::OneWay(heading) => ['>', 'v', '<', '^'][heading as usize],
            Self::Junction => '+',
        }
    }
}

/// A straight line from one edge of the map to the other. It crosses roads and water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Railway {
    /// On the western or the northern edge.
    pub first: Tile,
    /// East or south.
    pub heading: Heading,
}

impl Railway {
    /// The line that starts on this tile: eastwards from the western edge, and otherwise south.
    pub(crate) fn starting_at(first: Tile) -> Self {
        Self { first, heading: if first.x == 0 { Heading::East } else { Heading::South } }
    }

    /// Whether a tile is on the line, which runs on beyond the map.
    pub fn carries(self, tile: Tile) -> bool {
        if self.heading == Heading::East { tile.y == self.first.y } else { tile.x == self.first.x }
    }

    pub fn length(self, extent: Extent) -> i32 {
        if self.heading == Heading::East { extent.columns } else { extent.rows }
    }

    pub fn tiles(self, extent: Extent) -> impl Iterator<Item = Tile> {
        (0..self.length(extent)).map(move |step| self.first.ahead(self.heading, step))
    }

    /// The place that is this many tiles along it.
    pub fn point(self, along: f32) -> Point {
        self.first.centre() + self.heading.vector() * along
    }
}
