//! One picture of a sheet, as sprites and scenes hold it: cheap to copy, and owning no pixels.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::atlas::{SheetKey, ShownAtlas};
use super::bitmap::Bitmap;
use super::cells::Cell;
use super::color::Color;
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
    /// By its place among the loose pictures.
    Loose(usize),
}

/// The pictures of no sheet that one frame of the game shows, such as the pieces of a building.
#[derive(Default)]
pub struct LoosePictures(Vec<Arc<Bitmap>>);

/// Where the pixels of every frame are, while a picture is painted.
pub(super) struct Pictures<'a> {
    pub atlas: ShownAtlas,
    pub loose: &'a LoosePictures,
}

impl LoosePictures {
    /// The frame can be drawn only with these.
    pub(crate) fn hold(&mut self, bitmap: &Arc<Bitmap>) -> Frame {
        self.0.push(Arc::clone(bitmap));
        Frame { bounds: bitmap.bounds, source: Source::Loose(self.0.len() - 1) }
    }
}

impl Frame {
    pub(crate) fn of(bitmap: &'static Bitmap) -> Self {
        Self { bounds: bitmap.bounds, source: Source::BuiltIn(bitmap) }
    }

    pub(super) fn of_pack(key: SheetKey, cell: Cell, bounds: Rect) -> Self {
        Self { bounds, source: Source::Pack(key, cell) }
    }

    pub(super) fn is_loose(self) -> bool {
        matches!(self.source, Source::Loose(_))
    }

    /// The pixel at a place from the anchor of a sheet's frame; clear outside the bounds.
    pub fn pixel(self, x: i32, y: i32) -> u32 {
        self.with_bitmap(|bitmap| bitmap.pixel(x, y))
    }

    /// The mean colour of the opaque pixels of a sheet's frame, and how many there are.
    pub(crate) fn mean(self) -> (Color, usize) {
        self.with_bitmap(Bitmap::mean)
    }

    /// A copy of a sheet's frame.
    pub(crate) fn to_bitmap(self) -> Bitmap {
        self.with_bitmap(Bitmap::clone)
    }

    fn with_bitmap<T: Default>(self, read: impl FnOnce(&Bitmap) -> T) -> T {
        match self.source {
            Source::BuiltIn(bitmap) => read(bitmap),
            _ => self
                .bitmap(&Pictures { atlas: ShownAtlas::now(), loose: &LoosePictures::default() })
                .map(read)
                .unwrap_or_default(),
        }
    }

    /// Nothing if its pack has been unloaded.
    pub(super) fn bitmap<'a>(self, pictures: &'a Pictures<'_>) -> Option<&'a Bitmap> {
        match self.source {
            Source::BuiltIn(bitmap) => Some(bitmap),
            Source::Pack(key, cell) => Some(pictures.atlas.get(key)?.bitmap(cell)),
            Source::Loose(index) => pictures.loose.0.get(index).map(Arc::as_ref),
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
            (Self::Loose(index), Self::Loose(other)) => index == other,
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
            Source::Loose(index) => index.hash(hasher),
        }
    }
}
