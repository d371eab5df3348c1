//! A value for each tile of a map, in one flat array.

use std::collections::VecDeque;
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

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { extent: self.extent, cells: self.cells.iter().map(convert).collect() }
    }

    fn offset(&self, tile: Tile) -> usize {
        debug_assert!(self.contains(tile), "{tile:?} is off a map of {:?}", self.extent);
        (tile.y * self.extent.columns + tile.x) as usize
    }
}

impl<T: Clone> Grid<T> {
    pub fn filled(extent: Extent, value: T) -> Self {
        Self { extent, cells: vec![value; extent.area() as usize] }
    }

    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }

    /// As text, with `spell` giving each tile's character.
    pub fn rows(&self, spell: impl Fn(T) -> char) -> Vec<String> {
        let rows = self.cells.chunks(self.extent.columns as usize);
        rows.map(|row| row.iter().cloned().map(&spell).collect()).collect()
    }

    /// The inverse of [`Self::rows`], if the text is of this extent and has only known characters.
    pub(crate) fn from_rows(
        extent: Extent,
        rows: &[String],
        known: &[T],
        spell: fn(T) -> char,
    ) -> Option<Self> {
        let read = |letter: char| known.iter().find(|&it| spell(it.clone()) == letter).cloned();
        let cells: Vec<T> =
            rows.iter().flat_map(|row| row.chars().map(read)).collect::<Option<_>>()?;
        (cells.len() == extent.area() as usize).then_some(Self { extent, cells })
    }
}

impl<T: Copy> Grid<Option<T>> {
    /// Fills each gap from the nearest tile that has a value, if that is within `reach` steps.
    /// `onward` is what becomes of a value at each step.
    pub(crate) fn spread(mut self, reach: u32, onward: impl Fn(T) -> T) -> Self {
        let known = self.tiles().filter(|&tile| self[tile].is_some());
        let mut frontier: VecDeque<_> = known.map(|tile| (tile, 0)).collect();
        while let Some((tile, steps)) = frontier.pop_front_if(|(_, steps)| *steps < reach) {
            for next in tile.neighbors() {
                if matches!(self.get(next), Some(None)) {
                    self[next] = self[tile].map(&onward);
                    frontier.push_back((next, steps + 1));
                }
            }
        }
        self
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
