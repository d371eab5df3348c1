//! A frame's pixels, trimmed row by row so that empty space costs nothing to draw.

use std::sync::OnceLock;

use glam::IVec2;
use image::{GenericImageView, Rgba};

use super::color::Color;
use super::lanes::LANES;
use super::runs::Source;
use super::screen::Rect;

#[derive(Clone, Debug, Default)]
pub(crate) struct Bitmap {
    /// Where its pixels lie, measured from the anchor.
    pub bounds: Rect,
    /// `0xaarrggbb`, row by row within the bounds, and then a vector's width of clear ones.
    pixels: Vec<u32>,
    rows: Vec<Row>,
    /// Whether each pixel is either clear or opaque.
    is_stencil: bool,
    mirrored: OnceLock<Box<Self>>,
    mean: OnceLock<(Color, usize)>,
}

/// Each is a first column and the one past the last, measured from the corner of the bounds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row {
    pub visible: [u16; 2],
    /// The opaque pixels, if they are side by side.
    pub solid: [u16; 2],
}

impl Bitmap {
    pub(crate) fn new(
        picture: &impl GenericImageView<Pixel = Rgba<u8>>,
        [anchor_x, anchor_y]: [i32; 2],
    ) -> Self {
        let visible = picture.pixels().filter(|(_, _, pixel)| pixel[3] > 0);
        let corners = visible.map(|(x, y, _)| [x, y, x + 1, y + 1]);
        let hull =
            corners.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        let [left, top, right, bottom] = hull.unwrap_or_default();

        let pack = |Rgba([r, g, b, alpha]): Rgba<u8>| u32::from_be_bytes([alpha, r, g, b]);
        let places = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
        let mut pixels = Vec::with_capacity(((right - left) * (bottom - top)) as usize + LANES);
        pixels.extend(places.map(|(x, y)| pack(picture.get_pixel(x, y))));
        let width = (right - left) as i32;
        let height = (bottom - top) as i32;
        let bounds = Rect::new(left as i32 - anchor_x, top as i32 - anchor_y, width, height);
        Self::of_pixels(bounds, pixels)
    }

    /// `pixels` are `0xaarrggbb`, and fill the bounds row by row.
    pub(crate) fn of_pixels(bounds: Rect, mut pixels: Vec<u32>) -> Self {
        let rows = pixels.chunks(bounds.width().max(1) as usize).map(Row::of).collect();
        let is_partial = |pixel: &u32| (1..255).contains(&(pixel >> 24));
        let is_stencil = !pixels.iter().fold(false, |any, pixel| any | is_partial(pixel));
        pixels.reserve_exact(LANES);
        pixels.extend([0; LANES]);
        Self { bounds, pixels, rows, is_stencil, mirrored: OnceLock::new(), mean: OnceLock::new() }
    }

    /// Turned over about its anchor.
    pub(super) fn mirrored(&self) -> &Self {
        self.mirrored.get_or_init(|| {
            let rows =
                self.pixels.chunks(self.bounds.width().max(1) as usize).take(self.rows.len());
            let mut pixels = Vec::with_capacity(self.pixels.len());
            rows.for_each(|row| pixels.extend(row.iter().rev()));
            let bounds = Rect { left: -self.bounds.right, right: -self.bounds.left, ..self.bounds };
            Box::new(Self::of_pixels(bounds, pixels))
        })
    }

    pub(super) fn mean(&self) -> (Color, usize) {
        *self.mean.get_or_init(|| {
            let opaque =
                self.pixels.iter().filter(|&pixel| pixel >> 24 == 255).map(|&it| Color(it));
            (Color::mean(opaque.clone()).unwrap_or(Color::INK), opaque.count())
        })
    }

    #[inline]
    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    #[inline]
    pub(super) fn source(&self) -> Source<'_> {
        Source::Picture { pixels: &self.pixels, is_stencil: self.is_stencil }
    }

    /// Each of its pixels, after its place from the anchor.
    pub(crate) fn places(&self) -> impl Iterator<Item = (IVec2, u32)> {
        self.bounds.places().zip(self.pixels.iter().copied())
    }

    /// The pixel at a place from the anchor; clear outside the bounds.
    #[inline]
    pub(crate) fn pixel(&self, x: i32, y: i32) -> u32 {
        self.index(x, y).map_or(0, |index| self.pixels[index])
    }

    /// How many of its pixels come before the one at a place from the anchor.
    #[inline]
    pub(crate) fn index(&self, x: i32, y: i32) -> Option<usize> {
        // What is before the corner wraps round to far past the end.
        let x = x.wrapping_sub(self.bounds.left) as u32;
        let y = y.wrapping_sub(self.bounds.top) as u32;
        let width = self.bounds.width() as u32;
        (x < width && y < self.bounds.height() as u32).then(|| (y * width + x) as usize)
    }
}

impl Row {
    fn of(pixels: &[u32]) -> Self {
        let is_visible = |pixel: &u32| pixel >> 24 > 0;
        let is_opaque = |pixel: &u32| pixel >> 24 == 255;
        // Most of a turned piece's picture is empty, and is passed over a vector at a time.
        let is_clear = |some: &&[u32]| !is_visible(&some.iter().fold(0, |all, it| all | it));
        let start = LANES * pixels.chunks_exact(LANES).take_while(is_clear).count();
        let Some(gap) = pixels[start..].iter().position(is_visible) else { return Self::default() };
        let left = start + gap;
        let stop = pixels.len() - LANES * pixels.rchunks_exact(LANES).take_while(is_clear).count();
        let right = pixels[..stop].iter().rposition(is_visible).unwrap_or(left) + 1;
        let visible = &pixels[left..right];
        let first = visible.iter().position(is_opaque).unwrap_or(0);
        let end = visible.iter().rposition(is_opaque).map_or(0, |last| last + 1);
        // With no early way out, it is done in vectors.
        let is_solid = is_opaque(&visible[first..end].iter().fold(u32::MAX, |all, it| all & it));
        let solid = if is_solid { [left + first, left + end] } else { [0; 2] };
        Self { visible: [left, right].map(|x| x as u16), solid: solid.map(|x| x as u16) }
    }
}
