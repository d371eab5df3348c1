//! A picture of points, in which each pixel keeps the nearest and knows how high that is.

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

fn color_of(pixel: u32) -> Color {
    Color((pixel & 0x1f_c0_00) << 3 | (pixel & 0x3f_80) << 2 | (pixel & 0x7f) << 1)
}

impl Relief {
    /// It reaches this far each way from its anchor.
    pub(super) fn new(reach: IVec2) -> Self {
        let bounds = Rect::new(-reach.x, -reach.y, 2 * reach.x, 2 * reach.y).grown(MARGIN);
        Self { bounds, pixels: vec![0; (bounds.width() * bounds.height()) as usize] }
    }

    /// The z of `place` is its height, in half dots.
    pub(super) fn plot(&mut self, place: IVec3, Color(color): Color) {
        let color = color >> 3 & 0x1f_c0_00 | color >> 2 & 0x3f_80 | color >> 1 & 0x7f;
        let pixel = ((place.z + LEVEL).clamp(8, 2 * LEVEL - 1) as u32) << COLOR_BITS | color;
        let width = self.bounds.width();
        let index = ((place.y - self.bounds.top) * width + place.x - self.bounds.left) as usize;
        if let Some([own, right, .., below, diagonal]) =
            self.pixels.get_mut(index..index + width as usize + 2)
        {
            *own = pixel.max(*own);
            for beside in [right, below, diagonal] {
                *beside = (pixel - SMEAR).max(*beside);
            }
        }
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
        // Each pixel looks only at those after it, which are as yet unchanged.
        for index in 0..self.pixels.len() - width {
            let [own, right, below] = [0, 1, width].map(|ahead| self.pixels[index + ahead]);
            if own == 0 && (right | below) != 0 {
                self.pixels[index] = darkened(right.max(below));
            } else if own != 0 && (right == 0 || below == 0) {
                self.pixels[index] = darkened(own);
            }
        }
    }
}
