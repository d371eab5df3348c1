//! Passes over a painted frame: outlines and glows.

use image::RgbaImage;

use super::palette::{CLEAR, Paint, faded};

pub const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const AROUND: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

pub trait Finish: Sized {
    /// The pixel there, unless it is clear or off the frame.
    fn painted(&self, x: i32, y: i32) -> Option<Paint>;

    /// Fills each clear pixel that has a painted one at any of these offsets from it.
    fn fringed(&self, offsets: &[(i32, i32)], paint: Paint) -> Self;

    /// A line with cut corners.
    fn outlined(&self, paint: Paint) -> Self {
        self.fringed(&SIDES, paint)
    }

    /// A heavier line, with square corners.
    fn boxed(&self, paint: Paint) -> Self {
        self.fringed(&AROUND, paint)
    }

    /// A translucent ring a pixel wide for each opacity, innermost first.
    fn haloed(self, paint: Paint, opacities: &[f32]) -> Self {
        opacities.iter().fold(self, |picture, &opacity| picture.outlined(faded(paint, opacity)))
    }
}

impl Finish for RgbaImage {
    fn painted(&self, x: i32, y: i32) -> Option<Paint> {
        self.get_pixel_checked(x as u32, y as u32).copied().filter(|paint| paint[3] > 0)
    }

    fn fringed(&self, offsets: &[(i32, i32)], paint: Paint) -> Self {
        Self::from_fn(self.width(), self.height(), |x, y| {
            let x = x as i32;
            let y = y as i32;
            let touches = || offsets.iter().any(|(dx, dy)| self.painted(x + dx, y + dy).is_some());
            self.painted(x, y).unwrap_or_else(|| if touches() { paint } else { CLEAR })
        })
    }
}
