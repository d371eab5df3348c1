//! A value for each tile of a square map, in one flat array.

use std::ops::{Index, IndexMut};

use super::Tile;

/// Indexing panics outside the map; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: i32, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; (size * size) as usize] }
    }

    pub fn from_fn(size: i32, mut value: impl FnMut(Tile) -> T) -> Self {
        let mut cells = Vec::with_capacity((size * size) as usize);
        for y in 0..size {
            cells.extend((0..size).map(|x| value(Tile::new(x, y))));
        }
        Self { size, cells }
    }

    /// The side, in tiles.
    pub fn size(&self) -> i32 {
        self.size
    }

    pub fn contains(&self, tile: Tile) -> bool {
        (tile.x as u32) < self.size as u32 && (tile.y as u32) < self.size as u32
    }

    pub fn get(&self, tile: Tile) -> Option<&T> {
        self.contains(tile).then(|| &self[tile])
    }

    pub fn get_mut(&mut self, tile: Tile) -> Option<&mut T> {
        self.contains(tile).then(|| &mut self[tile])
    }

    /// Row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<T> {
        Tile::new(0, 0).through(Tile::new(self.size - 1, self.size - 1))
    }

    /// Row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    fn offset(&self, tile: Tile) -> usize {
        debug_assert!(self.contains(tile), "{tile:?} is off a map of size {}", self.size);
        (tile.y * self.size + tile.x) as usize
    }
}

impl<T> Index<Tile> for Grid<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        &self.cells[self.offset(tile)]
    }
}

impl<T> IndexMut<Tile> for Grid<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        let offset = self.offset(tile);
        &mut self.cells[offset]
    }
}
