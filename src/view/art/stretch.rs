//! Resizes a picture's rows. Each pixel is the mean of four samples, and has the mark of the last.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};

use super::lanes::LANES;
use super::mark::MARK;

pub(super) struct Stretch {
    /// The two rows that each row samples.
    rows: Vec<[usize; 2]>,
    /// Two columns that are sampled together are this far apart, or one more.
    gap: usize,
    /// Each column's place among the means: those of the smaller gap, and then those of the larger.
    columns: Vec<u32>,
    source_width: usize,
}

impl Stretch {
    /// Each size is a width and a height.
    pub(super) fn new(from: [usize; 2], to: [usize; 2]) -> Self {
        let samples = |axis: usize| {
            let sample = move |quarter: usize| quarter * from[axis] / (4 * to[axis]);
            (0..to[axis]).map(move |at| [sample(4 * at + 1), sample(4 * at + 3)])
        };
        let gap = from[0] / (2 * to[0]);
        let columns =
            samples(0).map(|[left, right]| (left + (right - left - gap) * from[0]) as u32);
        Self { rows: samples(1).collect(), gap, columns: columns.collect(), source_width: from[0] }
    }

    /// Fills whole rows, from the one numbered `top`.
    pub(super) fn fill(&self, source: &[u32], top: usize, pixels: &mut [u32]) {
        dispatch!(Level::new(), simd => self.fill_rows(simd, source, top, pixels));
    }

    #[inline(always)]
    fn fill_rows<S: Simd>(&self, simd: S, source: &[u32], top: usize, pixels: &mut [u32]) {
        let width = self.source_width;
        let mut between = vec![0; width];
        // With a power of two, a mask shows that a column is within it, and no check slows the loop.
        let mask = (2 * width).next_power_of_two() - 1;
        let mut means = vec![0; mask + 1];
        let means = &mut means[..=mask];
        for (row, sampled) in pixels.chunks_mut(self.columns.len()).zip(&self.rows[top..]) {
            let [upper, lower] = sampled.map(|y| &source[y * width..]);
            fill_means(simd, &mut between, upper, lower);
            for (means, gap) in means.chunks_mut(width).take(2).zip(self.gap..) {
                fill_means(simd, means, &between, &between[gap..]);
            }
            for (pixel, &column) in row.iter_mut().zip(&self.columns) {
                *pixel = means[column as usize & mask];
            }
        }
    }
}

#[inline(always)]
fn fill_means<S: Simd>(simd: S, means: &mut [u32], firsts: &[u32], lasts: &[u32]) {
    let length = means.len().min(lasts.len());
    let (vectors, rest) = means[..length].as_chunks_mut::<LANES>();
    let done = vectors.len() * LANES;
    for ((place, first), last) in
        vectors.iter_mut().zip(firsts.as_chunks::<LANES>().0).zip(lasts.as_chunks::<LANES>().0)
    {
        mean(u32x8::from_slice(simd, first), u32x8::from_slice(simd, last)).store_slice(place);
    }
    for ((place, &first), &last) in rest.iter_mut().zip(&firsts[done..]).zip(&lasts[done..]) {
        *place = mean(u32x8::splat(simd, first), u32x8::splat(simd, last))[0];
    }
}

#[inline(always)]
fn mean<S: Simd>(first: u32x8<S>, last: u32x8<S>) -> u32x8<S> {
    ((first & last) + (((first ^ last) & 0xfe_fe_fe) >> 1)) & !MARK | last & MARK
}
