//! One picture of a sheet, as sprites and scenes hold it: cheap to copy, and owning no pixels.

use std::hash::{Hash, Hasher};

use super::atlas::{SheetKey, ShownAtlas};
use super::bitmap::Bitmap;
use super::cells::Cell;
use super::screen::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Where its pixels lie, measured from the anchor.
    pub bounds: Rect,
    source: Source,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    BuiltIn(&'static Bitmap),
    Pack(SheetKey, Cell),
}

impl Frame {
    pub(crate) fn of(bitmap: &'static Bitmap) -> Self {
        Self { bounds: bitmap.bounds, source: Source::BuiltIn(bitmap) }
    }

    pub(super) fn of_pack(key: SheetKey, cell: Cell, bounds: Rect) -> Self {
        Self { bounds, source: Source::Pack(key, cell) }
    }

    /// The pixel at a place from the anchor; clear outside the bounds.
    pub fn pixel(self, x: i32, y: i32) -> u32 {
        match self.source {
            Source::BuiltIn(bitmap) => bitmap.pixel(x, y),
            Source::Pack(..) => self.bitmap(&ShownAtlas::now()).map_or(0, |it| it.pixel(x, y)),
        }
    }

    /// Nothing if its pack has been unloaded.
    pub(super) fn bitmap(self, atlas: &ShownAtlas) -> Option<&Bitmap> {
        match self.source {
            Source::BuiltIn(bitmap) => Some(bitmap),
            Source::Pack(key, cell) => Some(atlas.get(key)?.bitmap(cell)),
        }
    }
}

/// Two are equal if they are the same cell of the same sheet.
impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::BuiltIn(one), Self::BuiltIn(other)) => std::ptr::eq(*one, *other),
            (Self::Pack(key, cell), Self::Pack(other, its_cell)) => {
                key == other && cell == its_cell
            }
            _ => false,
        }
    }
}

impl Eq for Source {}

impl Hash for Frame {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self.source {
            Source::BuiltIn(bitmap) => std::ptr::hash(bitmap, hasher),
            Source::Pack(key, cell) => (key, cell).hash(hasher),
        }
    }
}
