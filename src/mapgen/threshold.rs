//! Stage 4: brightness becomes one of the seven building colours.

use image::{GrayImage, RgbImage};

use super::legend::Terrain;
use crate::content::Size;

pub fn threshold(shifted: &GrayImage) -> RgbImage {
    RgbImage::from_fn(shifted.width(), shifted.height(), |x, y| {
        Terrain::Building(size_of(shifted[(x, y)].0[0])).color()
    })
}

/// Seven even bands.
pub fn size_of(brightness: u8) -> Size {
    Size::ALL[usize::from(brightness) * Size::ALL.len() / 256]
}
