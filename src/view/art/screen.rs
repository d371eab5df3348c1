//! Places on the picture, in its own pixels, with y running down.

use glam::IVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

/// `right` and `bottom` are the first column and row outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub(crate) const EVERYWHERE: Self =
        Self { left: i32::MIN, top: i32::MIN, right: i32::MAX, bottom: i32::MAX };

    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn around(centre: Pixel, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn corner(self) -> Pixel {
        Pixel::new(self.left, self.top)
    }

    pub fn centre(self) -> Pixel {
        self.corner().offset(self.width() / 2, self.height() / 2)
    }

    /// Wider by `margin` on every side; narrower if that is negative.
    #[inline]
    pub fn grown(self, margin: i32) -> Self {
        Self::new(
            self.left - margin,
            self.top - margin,
            self.width() + 2 * margin,
            self.height() + 2 * margin,
        )
    }

    /// With the same corner, and sides this many times as long.
    pub(crate) fn scaled(self, factor: f32) -> Self {
        let [width, height] =
            [self.width(), self.height()].map(|side| (side as f32 * factor).round() as i32);
        Self::new(self.left, self.top, width, height)
    }

    /// In pixels that are squares of `factor` of its own.
    pub(super) fn shrunk(self, factor: i32) -> Self {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(|side| side / factor);
        Self { left, top, right, bottom }
    }

    #[inline]
    pub(crate) fn overlap(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !self.overlap(other).is_empty()
    }

    /// With its origin moved to `to`.
    #[inline]
    pub fn moved(self, to: Pixel) -> Self {
        Self::new(self.left + to.x, self.top + to.y, self.width(), self.height())
    }

    /// Each of its pixels, row by row.
    pub(crate) fn places(self) -> impl Iterator<Item = IVec2> + Clone {
        (self.top..self.bottom)
            .flat_map(move |y| (self.left..self.right).map(move |x| IVec2::new(x, y)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    #[inline]
    pub fn contains(self, pixel: Pixel) -> bool {
        (self.left..self.right).contains(&pixel.x) && (self.top..self.bottom).contains(&pixel.y)
    }
}
