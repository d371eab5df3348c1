//! A value for each tile of a map, in one flat array.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::{Extent, Tile};

/// Indexing panics outside the map; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Grid<T> {
    extent: Extent,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(extent: Extent, value: T) -> Self
    where
        T: Clone,
    {
        Self { extent, cells: vec![value; extent.area() as usize] }
    }

    pub fn from_fn(extent: Extent, mut value: impl FnMut(Tile) -> T) -> Self {
        let mut cells = Vec::with_capacity(extent.area() as usize);
        for y in 0..extent.rows {
            cells.extend((0..extent.columns).map(|x| value(Tile::new(x, y))));
        }
        Self { extent, cells }
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    pub fn contains(&self, tile: Tile) -> bool {
        self.extent.contains(tile)
    }

    pub fn get(&self, tile: Tile) -> Option<&T> {
        self.contains(tile).then(|| &self[tile])
    }

    pub fn get_mut(&mut self, tile: Tile) -> Option<&mut T> {
        self.contains(tile).then(|| &mut self[tile])
    }

    /// Row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<T> {
        self.extent.tiles()
    }

    /// Row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { extent: self.extent, cells: self.cells.iter().map(convert).collect() }
    }

    /// As text, with `spell` giving each tile's character.
    pub fn rows(&self, spell: impl Fn(T) -> char) -> Vec<String>
    where
        T: Copy,
    {
        let rows = self.cells.chunks(self.extent.columns as usize);
        rows.map(|row| row.iter().copied().map(&spell).collect()).collect()
    }

    /// The inverse of [`Self::rows`], if the text is of this extent and has only known characters.
    pub(crate) fn from_rows(
        extent: Extent,
        rows: &[String],
        known: &[T],
        spell: fn(T) -> char,
    ) -> Option<Self>
    where
        T: Copy,
    {
        let read = |letter: char| known.iter().copied().find(|&it| spell(it) == letter);
        let cells: Vec<T> =
            rows.iter().flat_map(|row| row.chars().map(read)).collect::<Option<_>>()?;
        (cells.len() == extent.area() as usize).then_some(Self { extent, cells })
    }

    fn offset(&self, tile: Tile) -> usize {
        debug_assert!(self.contains(tile), "{tile:?} is off a map of {:?}", self.extent);
        (tile.y * self.extent.columns + tile.x) as usize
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
