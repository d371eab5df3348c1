//! A coarse grid on which areas are claimed by rank, so that each has the same share on every seed.

use glam::IVec2;

use crate::rules::content::city::District;
use crate::rules::dice::Dice;
use crate::rules::mapgen::{blur, perlin};
use crate::rules::units::{Extent, Grid, Tile};

/// A *place* runs from minus this to this, across the map and down it, whatever the map's extent.
pub(super) const EDGE: i32 = 1000;
/// A square map has at most this many cells on a side.
const MOST_CELLS: i32 = 128;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Unclaimed,
    Water,
    Land(District),
}

/// A cell as a claim sees it.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub place: IVec2,
    /// A smooth random length, in the units of places, of a few cells either way.
    pub wobble: i32,
}

impl Spot {
    pub(super) fn distance(self, place: IVec2) -> i32 {
        (self.place - place).length_squared().isqrt()
    }

    /// Between a round distance and a square one, which suits areas that streets bound.
    pub(super) fn block_distance(self, place: IVec2) -> i32 {
        (self.distance(place) + (self.place - place).abs().max_element()) / 2
    }

    /// Nothing inland, and rising steeply near the map's edge.
    pub(super) fn rim(self) -> i32 {
        (self.place.abs().max_element() - 850).max(0) * 3
    }
}

pub(super) struct CoarseGrid {
    /// Of the map itself.
    pub extent: Extent,
    /// Tiles on a cell's side.
    pub scale: i32,
    pub cells: Grid<Cell>,
    spots: Grid<Spot>,
}

impl CoarseGrid {
    pub(super) fn new(extent: Extent, dice: &mut Dice) -> Self {
        let scale = (extent.area().isqrt() - 1) / MOST_CELLS + 1;
        let coarse = Extent::new((extent.columns - 1) / scale + 1, (extent.rows - 1) / scale + 1);
        let noise = blur::blur(&perlin::noise(coarse, dice.bits().into()));
        let along = |at: i32, count: i32| (2 * at + 1) * EDGE / count - EDGE;
        let spots = Grid::from_fn(coarse, |cell| Spot {
            place: IVec2::new(along(cell.x, coarse.columns), along(cell.y, coarse.rows)),
            wobble: (i32::from(noise[(cell.x as u32, cell.y as u32)].0[0]) - (1 << 15))
                / coarse.shorter().max(56),
        });
        Self { extent, scale, cells: Grid::filled(coarse, Cell::Unclaimed), spots }
    }

    pub(super) fn tile(&self, place: IVec2) -> Tile {
        let along = |at: i32, count: i32| (at + EDGE) * count / (2 * EDGE);
        Tile::new(along(place.x, self.extent.columns), along(place.y, self.extent.rows))
    }

    /// This percentage of the cells that are not water.
    pub(super) fn share_of_land(&self, percent: i32) -> usize {
        let land = self.cells.cells().iter().filter(|&&cell| cell != Cell::Water).count();
        land * percent as usize / 100
    }

    /// Takes the `count` unclaimed cells with the lowest `cost`.
    pub(super) fn claim(&mut self, kind: Cell, count: usize, cost: impl Fn(Spot) -> i32) {
        let is_free = |&cell: &Tile| self.cells[cell] == Cell::Unclaimed;
        let free = self.cells.tiles().filter(is_free);
        let mut ranked = Vec::from_iter(free.map(|cell| (cost(self.spots[cell]), cell)));
        // No two are equal, so the order in which they are sorted cannot matter.
        if count < ranked.len() {
            ranked.select_nth_unstable(count);
        }
        ranked.into_iter().take(count).for_each(|(_, cell)| self.cells[cell] = kind);
    }

    /// Takes every unclaimed cell that `is_wanted`, and says how many there were.
    pub(super) fn claim_where(&mut self, kind: Cell, is_wanted: impl Fn(Spot) -> bool) -> usize {
        let cells = self.cells.cells_mut().iter_mut().zip(self.spots.cells());
        let wanted = cells.filter(|(cell, spot)| **cell == Cell::Unclaimed && is_wanted(**spot));
        wanted.map(|(cell, _)| *cell = kind).count()
    }

    /// A cell for each tile. Wandering offsets hide the cells' corners.
    pub(super) fn enlarged(&self, dice: &mut Dice) -> Grid<Cell> {
        let scale = self.scale;
        let coarse = self.cells.extent();
        let mut wander = |count: i32| {
            let mut offset = 0;
            let next = |_| {
                offset = (offset + dice.between(-1, 1)).clamp(0, scale - 1);
                offset
            };
            (0..count).map(next).collect::<Vec<_>>()
        };
        let sideways = wander(self.extent.rows);
        let down = wander(self.extent.columns);
        let cell_of: Vec<_> = (0..self.extent.longer() + scale).map(|at| at / scale).collect();
        Grid::from_fn(self.extent, |Tile { x, y }| {
            let [x, y] =
                [x + sideways[y as usize], y + down[x as usize]].map(|at| cell_of[at as usize]);
            self.cells[Tile::new(x.min(coarse.columns - 1), y.min(coarse.rows - 1))]
        })
    }
}
