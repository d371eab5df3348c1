//! The city as it stands now.

use crate::content::Size;
use crate::mapgen::{City, Terrain};
use crate::units::{Grid, Heading, Point, Ticks, Tile};

/// A building with no hits left is *rubble*, which anything can cross.
#[derive(Clone)]
pub struct Ground {
    terrain: Grid<Terrain>,
    hits_left: Grid<u8>,
    open: Grid<bool>,
}

/// A tower on its way down.
#[derive(Clone, Copy, Debug)]
pub struct FallingTower {
    pub tile: Tile,
    pub size: Size,
    pub heading: Heading,
    pub lands: Ticks,
    /// Who is fed by what it destroys.
    pub monster: usize,
}

impl Ground {
    pub fn new(city: &City) -> Self {
        let terrain = city.terrain().clone();
        Self {
            hits_left: terrain.map(|tile| tile.building().map_or(0, Size::get)),
            open: terrain.map(|tile| !matches!(tile, Terrain::Building(_) | Terrain::Water)),
            terrain,
        }
    }

    /// As it was at the start.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    pub fn hits_left(&self) -> &Grid<u8> {
        &self.hits_left
    }

    /// Whether it can be walked and driven over. Nothing outside the city can.
    pub fn is_open(&self, tile: Tile) -> bool {
        self.open.get(tile) == Some(&true)
    }

    pub fn is_road(&self, tile: Tile) -> bool {
        self.terrain.get(tile).is_some_and(|terrain| terrain.is_road())
    }

    /// The size of the building that still stands there.
    pub fn standing(&self, tile: Tile) -> Option<Size> {
        self.terrain.get(tile)?.building().filter(|_| self.hits_left[tile] > 0)
    }

    /// Takes hits off a standing building, and returns how many it has left.
    pub(in crate::sim) fn weaken(&mut self, tile: Tile, hits: u8) -> u8 {
        let left = self.hits_left[tile].saturating_sub(hits);
        (self.hits_left[tile], self.open[tile]) = (left, left == 0);
        left
    }

    /// Whether no building stands between two points.
    pub fn in_sight(&self, from: Point, to: Point) -> bool {
        const LOOKS_PER_TILE: f32 = 8.0;
        let looks = (from.distance(to) * LOOKS_PER_TILE) as u32 + 1;
        (1..looks)
            .all(|look| self.standing(from.lerp(to, look as f32 / looks as f32).tile()).is_none())
    }
}
