//! A planned city while it is being drawn.

use image::RgbImage;

use super::coarse_grid::Cell;
use super::land::Land;
use crate::rules::content::city::{City, District, Drawing, Layout, Terrain, picture};
use crate::rules::dice::Dice;
use crate::rules::units::{Extent, Grid, Heading, Lot, Tile};

pub(super) struct CityBuilder {
    /// Land in the town is a yard until something is put on it.
    pub terrain: Grid<Terrain>,
    pub layout: Layout,
    /// The central square, inside the street that runs round it.
    pub square: Lot,
    /// In the order that they were laid.
    pub roads: Vec<Tile>,
    /// The same tiles. Streets ask this millions of times.
    paved: Grid<bool>,
    pub connections: Vec<Tile>,
    pub wide_lots: Vec<Lot>,
}

impl CityBuilder {
    /// The bare land, with its central square.
    pub(super) fn new(land: &Land, square_side: i32, dice: &mut Dice) -> Self {
        let cells = land.coarse.enlarged(dice);
        let extent = land.coarse.extent;
        let districts = cells.map(|cell| match *cell {
            Cell::Land(district) => district,
            Cell::Water | Cell::Unclaimed => District::None,
        });
        let terrain = cells.map(|cell| match cell {
            Cell::Water => Terrain::Water,
            Cell::Land(District::None) => Terrain::Field,
            Cell::Land(District::Park) => Terrain::Park,
            _ => Terrain::Yard,
        });
        // A small map keeps its square near the middle, which leaves room for a wall round it.
        let centre = extent.clamp(land.centre, (extent.shorter() / 2 - 1).min(11));
        let corner = Tile::new(centre.x - square_side / 2, centre.y - square_side / 2);

        let mut builder = Self {
            terrain,
            layout: Layout::plain(districts, centre),
            square: Lot { corner, side: square_side },
            roads: Vec::new(),
            paved: Grid::filled(extent, false),
            connections: Vec::new(),
            wide_lots: Vec::new(),
        };
        for tile in builder.square.grown(1).tiles() {
            builder.terrain[tile] = Terrain::Plaza;
            builder.layout.districts[tile] = District::Downtown;
            if !builder.square.contains(tile) {
                builder.pave(tile);
            }
        }
        builder
    }

    pub(super) fn extent(&self) -> Extent {
        self.terrain.extent()
    }

    pub(super) fn is(&self, tile: Tile, terrain: Terrain) -> bool {
        self.terrain.get(tile) == Some(&terrain)
    }

    pub(super) fn is_road(&self, tile: Tile) -> bool {
        self.paved.get(tile) == Some(&true)
    }

    pub(super) fn faces_road(&self, tile: Tile) -> bool {
        tile.mask(|next| self.is_road(next)) > 0
    }

    pub(super) fn pave(&mut self, tile: Tile) {
        if !self.is_road(tile) {
            let is_wet = self.terrain[tile] == Terrain::Water;
            self.terrain[tile] = if is_wet { Terrain::Bridge } else { Terrain::Road };
            self.paved[tile] = true;
            self.roads.push(tile);
        }
    }

    /// Lays a street from `tile` until it meets a road: along `heading` until it is level with the
    /// centre, and then to the centre.
    pub(super) fn link(&mut self, mut tile: Tile, mut heading: Heading) {
        let centre = self.layout.centre;
        let mut street = vec![tile];
        while !self.is_road(tile) && !self.faces_road(tile) {
            if tile.step(heading).steps_to(centre) > tile.steps_to(centre) {
                heading = Heading::nearest(centre.centre() - tile.centre());
            }
            tile = tile.step(heading);
            street.push(tile);
        }
        street.into_iter().rev().for_each(|tile| self.pave(tile));
    }

    pub(super) fn raise(&mut self, lot: Lot, terrain: Terrain) {
        lot.tiles().for_each(|tile| self.terrain[tile] = terrain);
        if lot.side > 1 {
            self.wide_lots.push(lot);
        }
    }

    pub(super) fn picture(&self) -> RgbImage {
        picture(self.extent(), |tile| self.terrain[tile].color())
    }

    pub(super) fn district_picture(&self) -> RgbImage {
        picture(self.extent(), |tile| match self.terrain[tile] {
            Terrain::Water => Terrain::Water.color(),
            _ => self.layout.districts[tile].color(),
        })
    }

    pub(super) fn finish(mut self, start: Tile) -> City {
        self.connections.sort_by_key(|tile| (tile.y, tile.x));
        let Self { terrain, wide_lots, connections, layout, .. } = self;
        let layout = Some(layout);
        City::generated(Drawing { wide_lots, connections, layout, ..Drawing::of(terrain) }, start)
    }
}
