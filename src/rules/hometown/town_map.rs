//! The town's map, while the passes build it.

use image::{Rgb, RgbImage};

use super::raster::WHOLE;
use super::real_place::{Cover, Rank};
use crate::rules::content::MonumentId;
use crate::rules::content::city::{Names, Terrain, picture};
use crate::rules::units::{Extent, Grid, Lot, Tile};

pub(super) struct TownMap {
    pub terrain: Grid<Terrain>,
    /// What lies under the roads and the buildings.
    pub ground: Grid<Terrain>,
    pub cover: Grid<Option<Cover>>,
    /// The greatest street on each tile of road.
    pub ranks: Grid<Option<Rank>>,
    /// How many of each tile's samples are under a real building.
    pub roofed: Grid<u8>,
    pub wide_lots: Vec<Lot>,
    pub monuments: Vec<(Lot, MonumentId)>,
    pub names: Names,
}

impl TownMap {
    pub(super) fn new(extent: Extent) -> Self {
        Self {
            terrain: Grid::filled(extent, Terrain::Field),
            ground: Grid::filled(extent, Terrain::Field),
            cover: Grid::filled(extent, None),
            ranks: Grid::filled(extent, None),
            roofed: Grid::filled(extent, 0),
            wide_lots: Vec::new(),
            monuments: Vec::new(),
            names: Names::default(),
        }
    }

    pub(super) fn extent(&self) -> Extent {
        self.terrain.extent()
    }

    pub(super) fn is_road(&self, tile: Tile) -> bool {
        self.terrain.get(tile).is_some_and(|it| it.is_road())
    }

    /// Whether it can be built on.
    pub(super) fn is_vacant(&self, tile: Tile) -> bool {
        self.terrain.get(tile).is_some_and(|it| it.is_open() && !it.is_road())
    }

    pub(super) fn pave(&mut self, tile: Tile, rank: Rank) {
        self.terrain[tile] =
            if self.ground[tile] == Terrain::Water { Terrain::Bridge } else { Terrain::Road };
        self.ranks[tile] = Some(self.ranks[tile].map_or(rank, |other| other.min(rank)));
    }

    pub(super) fn unpave(&mut self, tile: Tile) {
        self.terrain[tile] = self.ground[tile];
        self.ranks[tile] = None;
    }

    pub(super) fn build(&mut self, lot: Lot, terrain: Terrain) {
        lot.tiles().for_each(|tile| self.terrain[tile] = terrain);
        self.wide_lots.extend((lot.side > 1).then_some(lot));
    }

    pub(super) fn picture(&self) -> RgbImage {
        picture(self.extent(), |tile| self.terrain[tile].color())
    }

    pub(super) fn footprints(&self) -> RgbImage {
        picture(self.extent(), |tile| Rgb([self.roofed[tile] * (u8::MAX / WHOLE); 3]))
    }

    /// How many of the tiles within `reach` of one are such.
    pub(super) fn count(&self, tile: Tile, reach: i32, is_such: impl Fn(Terrain) -> bool) -> usize {
        tile.around(reach).filter(|&it| self.terrain.get(it).is_some_and(|&it| is_such(it))).count()
    }
}
