//! The city as it stands now.

use crate::rules::content::{Size, Special, Tuning};
use crate::rules::mapgen::{City, Terrain};
use crate::rules::units::{Grid, Point, Tile};

/// A building with no hits left is *rubble*, which anything can cross.
#[derive(Clone)]
pub struct Ground {
    terrain: Grid<Terrain>,
    sizes: Grid<Option<Size>>,
    hits_left: Grid<u8>,
    open: Grid<bool>,
    /// Where the special buildings are, standing or not.
    pub specials: Vec<(Tile, Special)>,
    /// Those whose power is still on.
    pub fences: Vec<Fence>,
}

/// A square that the monster cannot enter, even in a phase, until a power plant falls.
#[derive(Clone, Copy, Debug)]
pub struct Fence {
    pub plant: Tile,
    pub centre: Tile,
    pub reach: i32,
}

impl Fence {
    pub fn encloses(&self, tile: Tile) -> bool {
        (tile.x - self.centre.x).abs().max((tile.y - self.centre.y).abs()) <= self.reach
    }
}

impl Ground {
    pub fn new(city: &City, tuning: &Tuning) -> Self {
        let terrain = city.terrain().clone();
        let sizes = terrain.map(|tile| tile.size(tuning));
        Self {
            hits_left: sizes.map(|size| size.map_or(0, Size::get)),
            open: terrain.map(|tile| !tile.is_built() && *tile != Terrain::Water),
            specials: terrain
                .tiles()
                .filter_map(|tile| Some((tile, terrain[tile].special()?)))
                .collect(),
            fences: Vec::new(),
            sizes,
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

    /// Boats pass under bridges.
    pub fn is_navigable(&self, tile: Tile) -> bool {
        matches!(self.terrain.get(tile), Some(Terrain::Water | Terrain::Bridge))
    }

    pub fn is_fenced(&self, tile: Tile) -> bool {
        self.fences.iter().any(|fence| fence.encloses(tile))
    }

    /// Whether the monster can stand there.
    pub fn is_walkable(&self, tile: Tile) -> bool {
        self.is_open(tile) && !self.is_fenced(tile)
    }

    /// The size of the building that was built there.
    pub fn size(&self, tile: Tile) -> Option<Size> {
        *self.sizes.get(tile)?
    }

    /// The size of the building that still stands there.
    pub fn standing(&self, tile: Tile) -> Option<Size> {
        self.size(tile).filter(|_| self.hits_left[tile] > 0)
    }

    /// The tiles of one kind of special building that are standing, or else fallen.
    pub fn find(&self, wanted: Special, is_standing: bool) -> impl Iterator<Item = Tile> {
        let is_wanted = move |&&(tile, special): &&(Tile, Special)| {
            special == wanted && self.is_open(tile) != is_standing
        };
        self.specials.iter().filter(is_wanted).map(|&(tile, _)| tile)
    }

    /// Takes hits off a standing building, and returns how many it has left.
    pub(in crate::rules::sim) fn weaken(&mut self, tile: Tile, hits: u8) -> u8 {
        let left = self.hits_left[tile].saturating_sub(hits);
        (self.hits_left[tile], self.open[tile]) = (left, left == 0);
        left
    }

    pub(in crate::rules::sim) fn rebuild(&mut self, tile: Tile) {
        (self.hits_left[tile], self.open[tile]) = (self.sizes[tile].map_or(0, Size::get), false);
    }

    /// Whether no building stands between two points.
    pub fn in_sight(&self, from: Point, to: Point) -> bool {
        const LOOKS_PER_TILE: f32 = 8.0;
        let looks = (from.distance(to) * LOOKS_PER_TILE) as u32 + 1;
        (1..looks)
            .all(|look| self.standing(from.lerp(to, look as f32 / looks as f32).tile()).is_none())
    }
}
