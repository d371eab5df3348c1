//! Some of a map's tiles, at a bit each, so that even the largest map's stay in the cache.

use fixedbitset::FixedBitSet;
use serde::{Serialize, Serializer};

use super::{Extent, Grid, Tile};

#[derive(Clone)]
pub(crate) struct TileSet {
    extent: Extent,
    bits: FixedBitSet,
}

/// By index, since the width of the set's words depends on the platform.
impl Serialize for TileSet {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.bits.ones())
    }
}

impl TileSet {
    pub(crate) fn empty(extent: Extent) -> Self {
        Self { extent, bits: FixedBitSet::with_capacity(extent.area() as usize) }
    }

    pub(crate) fn of<T>(grid: &Grid<T>, is_in: impl Fn(&T) -> bool) -> Self {
        let mut set = Self::empty(grid.extent());
        set.bits.extend((0..).zip(grid.cells()).filter(|(_, it)| is_in(it)).map(|(at, _)| at));
        set
    }

    /// No tile outside the map is in it.
    pub(crate) fn contains(&self, tile: Tile) -> bool {
        self.extent.contains(tile) && self.bits.contains(self.offset(tile))
    }

    pub(crate) fn set(&mut self, tile: Tile, is_in: bool) {
        self.bits.set(self.offset(tile), is_in);
    }

    fn offset(&self, tile: Tile) -> usize {
        (tile.y * self.extent.columns + tile.x) as usize
    }
}
