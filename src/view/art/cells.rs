//! A sheet's PNG, and the bitmaps that it is cut into when it is first drawn.

use std::borrow::Borrow;
use std::sync::OnceLock;

use image::GenericImageView;

use super::bitmap::Bitmap;
use crate::files::sheets::SheetGrid;

/// `Png` is whatever holds the file's bytes.
#[derive(Debug)]
pub(super) struct Cells<Png> {
    pub grid: SheetGrid,
    pub png: Png,
    bitmaps: OnceLock<Vec<Bitmap>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    /// Row by row. It wraps round, since the sheet may have been reloaded with fewer.
    pub index: u32,
    pub is_mirrored: bool,
}

impl<Png: Borrow<[u8]>> Cells<Png> {
    pub(super) fn new(grid: SheetGrid, png: Png) -> Self {
        Self { grid, png, bitmaps: OnceLock::new() }
    }

    pub(super) fn bitmap(&self, cell: Cell) -> &Bitmap {
        let bitmaps = self.bitmaps.get_or_init(|| self.cut());
        let index = cell.index as usize;
        let bitmap = bitmaps.get(index).unwrap_or_else(|| &bitmaps[index % bitmaps.len()]);
        if cell.is_mirrored { bitmap.mirrored() } else { bitmap }
    }

    /// Loading has checked a pack's picture, and a test each built-in one.
    pub(super) fn cut(&self) -> Vec<Bitmap> {
        let picture = image::load_from_memory(self.png.borrow()).expect("a sheet is a PNG");
        let picture = picture.into_rgba8();
        let SheetGrid { frame: [width, height], anchor, columns, rows, .. } = self.grid;
        let corners =
            (0..columns * rows).map(|cell| (cell % columns * width, cell / columns * height));
        corners.map(|(x, y)| Bitmap::new(&*picture.view(x, y, width, height), anchor)).collect()
    }
}
