//! A frame's pixels, trimmed and cut into runs so that empty space costs nothing to draw.

use std::ops::Range;

use glam::IVec2;
use image::{GenericImageView, Rgba};

use super::screen::Rect;

#[derive(Clone, Debug, Default)]
pub(crate) struct Bitmap {
    /// Where its pixels lie, measured from the anchor.
    pub bounds: Rect,
    /// `0xaarrggbb`, row by row within the bounds.
    pixels: Vec<u32>,
    runs: Vec<Span>,
}

/// Visible pixels side by side, measured from the corner of the bounds.
#[derive(Clone, Debug)]
struct Span {
    x: i32,
    y: i32,
    length: usize,
    is_opaque: bool,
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
        let pixels: Vec<u32> = places.map(|(x, y)| pack(picture.get_pixel(x, y))).collect();
        let width = (right - left) as i32;
        let height = (bottom - top) as i32;
        let bounds = Rect::new(left as i32 - anchor_x, top as i32 - anchor_y, width, height);
        Self::of_pixels(bounds, pixels)
    }

    /// `pixels` are `0xaarrggbb`, and fill the bounds row by row.
    pub(crate) fn of_pixels(bounds: Rect, pixels: Vec<u32>) -> Self {
        Self { bounds, runs: find_runs(&pixels, bounds.width().max(1) as usize), pixels }
    }

    /// Turned over about its anchor.
    pub(super) fn mirrored(&self) -> Self {
        let width = self.bounds.width().max(1) as usize;
        let pixels: Vec<_> =
            self.pixels.chunks(width).flat_map(|row| row.iter().rev().copied()).collect();
        let bounds = Rect { left: -self.bounds.right, right: -self.bounds.left, ..self.bounds };
        Self::of_pixels(bounds, pixels)
    }

    /// Each run in these rows: its place from the anchor, its pixels, and whether all are opaque.
    pub(super) fn runs(&self, rows: Range<i32>) -> impl Iterator<Item = (i32, i32, &[u32], bool)> {
        let first_from = |row: i32| match row - self.bounds.top {
            ..=0 => 0,
            y if y >= self.bounds.height() => self.runs.len(),
            y => self.runs.partition_point(|run| run.y < y),
        };
        self.runs[first_from(rows.start)..first_from(rows.end)].iter().map(|run| {
            let start = (run.y * self.bounds.width() + run.x) as usize;
            let pixels = &self.pixels[start..start + run.length];
            (self.bounds.left + run.x, self.bounds.top + run.y, pixels, run.is_opaque)
        })
    }

    /// Each of its pixels, after its place from the anchor.
    pub(crate) fn places(&self) -> impl Iterator<Item = (IVec2, u32)> {
        self.bounds.places().zip(self.pixels.iter().copied())
    }

    /// The pixel at a place from the anchor; clear outside the bounds.
    pub(crate) fn pixel(&self, x: i32, y: i32) -> u32 {
        self.index(x, y).map_or(0, |index| self.pixels[index])
    }

    /// How many of its pixels come before the one at a place from the anchor.
    pub(crate) fn index(&self, x: i32, y: i32) -> Option<usize> {
        // What is before the corner wraps round to far past the end.
        let x = x.wrapping_sub(self.bounds.left) as u32;
        let y = y.wrapping_sub(self.bounds.top) as u32;
        let width = self.bounds.width() as u32;
        (x < width && y < self.bounds.height() as u32).then(|| (y * width + x) as usize)
    }
}

fn find_runs(pixels: &[u32], width: usize) -> Vec<Span> {
    let class = |pixel: &u32| (pixel >> 24 > 0, pixel >> 24 == 255);
    let mut runs = Vec::new();
    for (y, row) in (0..).zip(pixels.chunks(width)) {
        let mut x = 0;
        for run in row.chunk_by(|a, b| class(a) == class(b)) {
            if let (true, is_opaque) = class(&run[0]) {
                runs.push(Span { x, y, length: run.len(), is_opaque });
            }
            x += run.len() as i32;
        }
    }
    runs
}
