//! The square of tiles that one building stands on.

use glam::Vec2;
use serde::Serialize;

use super::space::{Heading, Point, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Lot {
    /// Its tile with the lowest x and y.
    pub corner: Tile,
    pub side: i32,
}

impl Lot {
    pub(crate) const WIDEST: i32 = 5;

    pub const fn single(tile: Tile) -> Self {
        Self { corner: tile, side: 1 }
    }

    /// With a tile as near its middle as can be.
    pub fn about(tile: Tile, side: i32) -> Self {
        Self { corner: Tile::new(tile.x - (side - 1) / 2, tile.y - (side - 1) / 2), side }
    }

    pub fn centre(self) -> Point {
        self.corner.centre() + Vec2::splat((self.side - 1) as f32 / 2.0)
    }

    /// With `by` more tiles on every side.
    pub fn grown(self, by: i32) -> Self {
        Self { corner: Tile::new(self.corner.x - by, self.corner.y - by), side: self.side + 2 * by }
    }

    /// Row by row.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        self.corner.through(self.far_corner())
    }

    pub fn contains(self, tile: Tile) -> bool {
        let within = |offset: i32| (0..self.side).contains(&offset);
        within(tile.x - self.corner.x) && within(tile.y - self.corner.y)
    }

    /// The line of tiles, as wide as the lot, that lies `distance` tiles past one of its sides.
    pub(crate) fn row_beyond(
        self,
        heading: Heading,
        distance: i32,
    ) -> impl Iterator<Item = Tile> + Clone {
        let near = self.corner;
        let far = self.far_corner();
        let (first, last) = match heading {
            Heading::East => (Tile::new(far.x, near.y), far),
            Heading::South => (Tile::new(near.x, far.y), far),
            Heading::West => (near, Tile::new(near.x, far.y)),
            Heading::North => (near, Tile::new(far.x, near.y)),
        };
        first.ahead(heading, distance).through(last.ahead(heading, distance))
    }

    /// The tiles that touch its sides, in the order of the headings.
    pub fn neighbors(self) -> impl Iterator<Item = Tile> + Clone {
        Heading::ALL.into_iter().flat_map(move |heading| self.row_beyond(heading, 1))
    }

    pub(crate) fn far_corner(self) -> Tile {
        Tile::new(self.corner.x + self.side - 1, self.corner.y + self.side - 1)
    }
}
