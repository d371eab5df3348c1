//! Stage 4: brightness becomes one of the seven building colours.

use image::{GrayImage, RgbImage};

use crate::rules::content::Size;
use crate::rules::content::city::Terrain;

pub(crate) fn threshold(shifted: &GrayImage) -> RgbImage {
    let colors: [[u8; 3]; 256] =
        std::array::from_fn(|gray| Terrain::Building(size_of(gray as u8)).color().0);
    let pixels: Vec<[u8; 3]> = shifted.iter().map(|&gray| colors[usize::from(gray)]).collect();
    RgbImage::from_vec(shifted.width(), shifted.height(), pixels.into_flattened())
        .expect("one colour a tile")
}

/// Seven even bands.
pub(crate) fn size_of(brightness: u8) -> Size {
    Size::ALL[usize::from(brightness) * Size::ALL.len() / 256]
}
