//! A picture of points, in which each pixel keeps the nearest and knows how high that is.

use fearless_simd::{Level, dispatch};
use glam::{IVec2, IVec3};

use crate::view::art::{Bitmap, Color, Rect};

/// Room for a point's smear and for the outline.
const MARGIN: i32 = 3;
/// A pixel is its height in half dots, plus this, over 7 bits of each channel. So the greater of
/// two is the nearer, and the depth test is one `max`.
const LEVEL: i32 = 1024;
const COLOR_BITS: u32 = 21;
/// A turned surface has gaps between its points. Each point also fills the three pixels beside it,
/// as if from this much farther off, so that it never covers a neighbour of its own surface.
const SMEAR: u32 = 7 << COLOR_BITS;

pub(crate) struct Relief {
    bounds: Rect,
    pixels: Vec<u32>,
}

#[inline]
fn color_of(pixel: u32) -> Color {
    Color((pixel & 0x1f_c0_00) << 3 | (pixel & 0x3f_80) << 2 | (pixel & 0x7f) << 1)
}

impl Relief {
    /// It reaches this far each way from its anchor.
    pub(super) fn new(reach: IVec2) -> Self {
        let bounds = Rect::new(-reach.x, -reach.y, 2 * reach.x, 2 * reach.y).grown(MARGIN);
        Self { bounds, pixels: vec![0; (bounds.width() * bounds.height()) as usize] }
    }

    /// `locate` gives a point's place and its colour. The z of the place is its height, in half dots.
    pub(super) fn plot<T>(&mut self, points: &[T], locate: impl Fn(&T) -> (IVec3, Color)) {
        const BATCH: usize = 64;
        let Rect { left, top, .. } = self.bounds;
        let width = self.bounds.width();
        dispatch!(Level::new(), _ => {
            for batch in points.chunks(BATCH) {
                // The sums are done in vectors, which the scattering after them cannot be.
                let [mut indexes, mut pixels] = [[0; BATCH]; 2];
                for ((index, pixel), point) in indexes.iter_mut().zip(&mut pixels).zip(batch) {
                    let (place, Color(color)) = locate(point);
                    let color = color >> 3 & 0x1f_c0_00 | color >> 2 & 0x3f_80 | color >> 1 & 0x7f;
                    *pixel = ((place.z + LEVEL).clamp(8, 2 * LEVEL - 1) as u32) << COLOR_BITS | color;
                    *index = ((place.y - top) * width + place.x - left) as u32;
                }
                for (&index, pixel) in indexes[..batch.len()].iter().zip(pixels) {
                    if let Some(own) = self.pixels.get_mut(index as usize) {
                        *own = pixel.max(*own);
                    }
                }
            }
        });
    }

    /// Fills the gaps between the points, once all are plotted.
    pub(super) fn smeared(self) -> Self {
        let width = self.bounds.width() as usize;
        let mut pixels = self.pixels.clone();
        dispatch!(Level::new(), _ => {
            for ahead in [1, width, width + 1] {
                for (pixel, point) in pixels[ahead..].iter_mut().zip(&self.pixels) {
                    *pixel = point.saturating_sub(SMEAR).max(*pixel);
                }
            }
        });
        Self { pixels, ..self }
    }

    /// Clears all that is lower than this many dots above the anchor.
    pub(crate) fn drown(&mut self, level: i32) {
        let least = ((2 * level + LEVEL).clamp(0, 2 * LEVEL - 1) as u32) << COLOR_BITS;
        self.pixels.iter_mut().filter(|pixel| **pixel < least).for_each(|pixel| *pixel = 0);
    }

    /// Each pixel that shows anything, with its colour and its height above the anchor in dots.
    pub(crate) fn points(mut self) -> impl Iterator<Item = (IVec2, Color, i32)> {
        self.outline();
        let places = self.bounds.places().zip(self.pixels).filter(|&(_, pixel)| pixel != 0);
        places.map(|(place, pixel)| {
            (place, color_of(pixel), ((pixel >> COLOR_BITS) as i32 - LEVEL) >> 1)
        })
    }

    pub(crate) fn into_bitmap(mut self) -> Bitmap {
        self.outline();
        for pixel in &mut self.pixels {
            *pixel = if *pixel == 0 { 0 } else { 0xff << 24 | color_of(*pixel).0 };
        }
        Bitmap::of_pixels(self.bounds, self.pixels)
    }

    /// The smear has already put a pixel past the right and the bottom edge, so those are darkened.
    /// The other two edges get one.
    fn outline(&mut self) {
        let width = self.bounds.width() as usize;
        let darkened = |pixel: u32| {
            const HEIGHT: u32 = u32::MAX << COLOR_BITS;
            const INK: u32 = 8 << 14 | 6 << 7 | 16;
            // A quarter of each channel.
            pixel & HEIGHT | ((pixel >> 2 & 0x07_cf_9f) + INK)
        };
        let before = self.pixels.clone();
        let neighbours = before[1..].iter().zip(&before[width..]);
        dispatch!(Level::new(), _ => {
            for (own, (&right, &below)) in self.pixels.iter_mut().zip(neighbours) {
                // With no branches, it is done in vectors.
                let is_empty = *own == 0;
                let edge = if is_empty { right.max(below) } else { *own };
                let is_edge = (edge != 0) & (is_empty | (right.min(below) == 0));
                *own = if is_edge { darkened(edge) } else { *own };
            }
        });
    }
}
