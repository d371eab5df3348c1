//! The noise of a planned city, weighted so that its buildings rise to one peak.

use crate::rules::dice::Dice;
use crate::rules::mapgen::perlin::{self, Heights};
use crate::rules::units::{Extent, Tile};

pub(super) fn noise(extent: Extent, peak: Tile, dice: &mut Dice) -> Heights {
    let mut heights = perlin::noise(extent, dice.bits().into());
    // Each is below 30,000, so the slope and a quarter of the noise fit in 16 bits.
    let gaps = |count: i32, from: i32| {
        (0..count).map(|at| (at - from).abs() * 30_000 / count).collect::<Vec<_>>()
    };
    let across = gaps(extent.columns, peak.x);
    let down = gaps(extent.rows, peak.y);
    for (row, &y) in heights.chunks_mut(across.len()).zip(&down) {
        for (height, &x) in row.iter_mut().zip(&across) {
            let distance = x.max(y) + x.min(y) * 3 / 8;
            *height = *height / 4 + (42_000 - distance) as u16;
        }
    }
    heights
}

/// Most of a town is low, and only its heart is tall.
pub(super) fn curve(even: u32) -> u32 {
    even * even * (even + 128) / (255 * (255 + 128))
}
