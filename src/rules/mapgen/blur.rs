//! Stage 2: a blur, so that neighbouring buildings are close in size.
//!
//! It works in whole numbers, because `image`'s blurs differ between versions and platforms.

use super::perlin::Heights;

/// A binomial kernel; the weights add up to 16.
const WEIGHTS: [u32; 5] = [1, 4, 6, 4, 1];

pub(crate) fn blur(heights: &Heights) -> Heights {
    let size = heights.width() as usize;
    let rows = heights.height() as usize;
    let pixels: &[u16] = heights;
    let mut blurred = Vec::with_capacity(pixels.len());
    // Past an edge, the edge's own value goes on: hence the two extra places at each end.
    let mut down = vec![0; size + 4];
    for y in 0..rows {
        down.fill(0);
        for (tap, weight) in WEIGHTS.iter().enumerate() {
            let row = &pixels[(y + tap).saturating_sub(2).min(rows - 1) * size..][..size];
            for (sum, &height) in down[2..].iter_mut().zip(row) {
                *sum += weight * u32::from(height);
            }
        }
        let first = down[2];
        let last = down[size + 1];
        down[..2].fill(first);
        down[size + 2..].fill(last);
        blurred.extend(down.array_windows::<5>().map(|sums| {
            let across: u32 = WEIGHTS.iter().zip(sums).map(|(weight, sum)| weight * sum).sum();
            (across / 256) as u16
        }));
    }
    Heights::from_vec(heights.width(), heights.height(), blurred).expect("one height a tile")
}

#[test]
fn a_spike_spreads_by_the_kernel_and_keeps_its_sum() {
    let mut spike = Heights::new(9, 9);
    spike[(4, 4)].0 = [2560];
    let blurred = blur(&spike);
    assert_eq!([2, 3, 4, 5, 6].map(|x| blurred[(x, 4)].0[0]), [60, 240, 360, 240, 60]);
    assert_eq!(blurred.iter().sum::<u16>(), 2560);
}
