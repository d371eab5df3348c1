//! Resizes a picture's rows. Each pixel is the mean of four samples, and has the mark of the last.

use fearless_simd::{Level, dispatch};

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

#[inline(always)]
fn mean(first: u32, last: u32) -> u32 {
    ((first & last) + (((first ^ last) & 0xfe_fe_fe) >> 1)) & !MARK | last & MARK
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
        dispatch!(Level::new(), _ => self.fill_rows(source, top, pixels));
    }

    #[inline(always)]
    fn fill_rows(&self, source: &[u32], top: usize, pixels: &mut [u32]) {
        let width = self.source_width;
        let mut between = vec![0; width];
        // With a power of two, a mask shows that a column is within it, and no check slows the loop.
        let mask = (2 * width).next_power_of_two() - 1;
        let mut means = vec![0; mask + 1];
        let means = &mut means[..=mask];
        for (row, sampled) in pixels.chunks_mut(self.columns.len()).zip(&self.rows[top..]) {
            let [upper, lower] = sampled.map(|y| &source[y * width..]);
            fill_means(&mut between, upper, lower);
            for (means, gap) in means.chunks_mut(width).take(2).zip(self.gap..) {
                fill_means(means, &between, &between[gap..]);
            }
            for (pixel, &column) in row.iter_mut().zip(&self.columns) {
                *pixel = means[column as usize & mask];
            }
        }
    }
}

#[inline(always)]
fn fill_means(means: &mut [u32], firsts: &[u32], lasts: &[u32]) {
    for (place, (&first, &last)) in means.iter_mut().zip(firsts.iter().zip(lasts)) {
        *place = mean(first, last);
    }
}
