//! Stage 3: spread the values by rank, then lighten or darken them by the `level` dial.
//!
//! Blurred noise huddles round its middle. Ranking spreads it evenly, which also makes the mix
//! of building sizes the same for every seed.

use image::GrayImage;

use super::perlin::Heights;

/// Brightness added at each `level`, from 1.
const SHIFTS: [i32; 10] = [-178, -135, -90, -50, -12, 18, 48, 78, 106, 134];

/// `curve` bends the even spread, from 0 to 255, before it is lightened.
pub(crate) fn shift(heights: &Heights, level: u32, curve: fn(u32) -> u32) -> GrayImage {
    let grays: [u8; 256] = std::array::from_fn(|spread| lighten(curve(spread as u32), level));
    // A counting sort: `next_rank[h]` starts as the number of pixels lower than `h`.
    let mut next_rank = vec![0_u32; (1 << 16) + 1];
    heights.iter().for_each(|&height| next_rank[usize::from(height) + 1] += 1);
    (1..next_rank.len()).for_each(|height| next_rank[height] += next_rank[height - 1]);

    let tiles = heights.len() as u32;
    let shifted = heights.iter().map(|&height| {
        let rank = &mut next_rank[usize::from(height)];
        *rank += 1;
        grays[((*rank - 1) * 256 / tiles) as usize]
    });
    GrayImage::from_vec(heights.width(), heights.height(), shifted.collect())
        .expect("one gray a tile")
}

/// Each brightness that comes out, with the number of tiles that have it, whatever the seed.
pub(crate) fn histogram(tiles: u32, level: u32) -> impl Iterator<Item = (u8, u32)> {
    let first_rank = move |spread: u32| (spread * tiles).div_ceil(256);
    (0..256)
        .map(move |spread| (lighten(spread, level), first_rank(spread + 1) - first_rank(spread)))
}

fn lighten(spread: u32, level: u32) -> u8 {
    (spread as i32 + SHIFTS[level as usize - 1]).clamp(0, 255) as u8
}
