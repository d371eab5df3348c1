//! Clears away the scraps that a bite leaves hanging in the sky, such as the tip of a sail.

use image::{Rgba, RgbaImage};

use crate::recipe::Layout;
use crate::studio::march::ground_under;

/// Erases every island of pixels that lies wholly above the lot.
pub fn sweep(mut picture: RgbaImage, layout: Layout, side: u32) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let is_over_lot =
        |&(x, y): &(u32, u32)| ground_under(layout, x, y).min_element() > -(side as f32) / 2.0;
    let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let mut open: Vec<_> = pixels.filter(is_over_lot).collect();
    let mut grounded = RgbaImage::new(width, height);
    while let Some((x, y)) = open.pop() {
        let Some(pixel) = picture.get_pixel_mut_checked(x, y).filter(|pixel| pixel[3] > 0) else {
            continue;
        };
        grounded.put_pixel(x, y, std::mem::replace(pixel, Rgba([0; 4])));
        let near = |at: u32| at.saturating_sub(1)..=at + 1;
        open.extend(near(y).flat_map(|y| near(x).map(move |x| (x, y))));
    }
    grounded
}
