//! Some of a map's tiles, at a bit each, so that even the largest map's stay in the cache.

use fixedbitset::FixedBitSet;

use super::{Extent, Tile};

#[derive(Clone)]
pub(crate) struct TileSet {
    extent: Extent,
    bits: FixedBitSet,
}

impl TileSet {
    pub(crate) fn empty(extent: Extent) -> Self {
        Self { extent, bits: FixedBitSet::with_capacity(extent.area() as usize) }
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
