//! How big a map is.

use glam::Vec2;
use serde::Serialize;

use super::space::{Point, Tile};

/// In tiles. A level's `size` is the columns, and its `length` the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Extent {
    pub columns: i32,
    pub rows: i32,
}

impl Extent {
    pub const fn new(columns: i32, rows: i32) -> Self {
        Self { columns, rows }
    }

    pub fn area(self) -> i32 {
        self.columns * self.rows
    }

    pub(crate) fn shorter(self) -> i32 {
        self.columns.min(self.rows)
    }

    pub fn longer(self) -> i32 {
        self.columns.max(self.rows)
    }

    pub(crate) fn vector(self) -> Vec2 {
        Vec2::new(self.columns as f32, self.rows as f32)
    }

    pub fn middle(self) -> Point {
        Point(self.vector() / 2.0)
    }

    pub fn contains(self, tile: Tile) -> bool {
        (tile.x as u32) < self.columns as u32 && (tile.y as u32) < self.rows as u32
    }

    /// The tiles between this one and the nearest edge; below 0 outside the map.
    pub(crate) fn inset(self, tile: Tile) -> i32 {
        tile.x.min(tile.y).min(self.columns - 1 - tile.x).min(self.rows - 1 - tile.y)
    }

    /// The nearest tile with at least this inset.
    pub fn clamp(self, tile: Tile, inset: i32) -> Tile {
        let within = |at: i32, count: i32| at.min(count - 1 - inset).max(inset);
        Tile::new(within(tile.x, self.columns), within(tile.y, self.rows))
    }

    /// Row by row.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        Tile::new(0, 0).through(Tile::new(self.columns - 1, self.rows - 1))
    }

    /// The tiles on the edge, row by row.
    pub fn edge(self) -> impl Iterator<Item = Tile> {
        (0..self.rows).flat_map(move |y| {
            let stride = if y == 0 || y == self.rows - 1 { 1 } else { (self.columns - 1).max(1) };
            (0..self.columns).step_by(stride as usize).map(move |x| Tile::new(x, y))
        })
    }
}
