//! Runs cut into *dabs* of one vector each.
//!
//! Runs are short and of all lengths, so a loop along each would mispredict its end every time.
//! Cutting them takes no such branch, and then one loop paints all the dabs.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::lanes::LANES;
use super::runs::Run;
use super::screen::Rect;

/// How many dabs before it is painted one is asked for from memory.
pub(super) const AHEAD: usize = 48;

pub(super) struct Dab {
    pub to: usize,
    pub from: usize,
    /// The pixels from it to the end of its run.
    pub left: i32,
    /// Where a later one comes from. Near the end it may be anything.
    pub ahead: usize,
}

/// It is kept from one sprite to the next, for its memory.
#[derive(Default)]
pub(super) struct Dabs {
    /// The `to`, `from` and `left` of each.
    columns: [Vec<u32>; 3],
    count: usize,
}

impl Dabs {
    /// `stride` is how far each is in the source from the one before it.
    #[inline(always)]
    pub(super) fn cut<S: Simd>(&mut self, simd: S, runs: &[Run], area: Rect, stride: u32) {
        let width = LANES as u32;
        let counting = u32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
        let [along, through] = [counting * width, counting * stride];
        let mut count = 0;
        for run in runs {
            let mut to = run.start_in(area) as u32;
            let mut from = run.from;
            let mut left = (run.right - run.left) as u32;
            // A whole vector of dabs is written, and only those that the run has are counted.
            loop {
                if self.columns[0].len() < count + LANES + AHEAD {
                    self.grow();
                }
                let dabs = [along + to, through + from, u32x8::splat(simd, left) - along];
                for (column, values) in self.columns.iter_mut().zip(dabs) {
                    values.store_slice(&mut column[count..count + LANES]);
                }
                count += left.div_ceil(width).min(width) as usize;
                if left <= width * width {
                    break;
                }
                to += width * width;
                from += width * stride;
                left -= width * width;
            }
        }
        self.count = count;
    }

    /// Those that were last cut.
    #[inline(always)]
    pub(super) fn all(&self) -> impl Iterator<Item = Dab> {
        let [to, from, left] = &self.columns;
        let ahead = from.get(AHEAD..).unwrap_or_default();
        let dabs = to[..self.count].iter().zip(from).zip(left).zip(ahead);
        dabs.map(|(((&to, &from), &left), &ahead)| Dab {
            to: to as usize,
            from: from as usize,
            left: left as i32,
            ahead: ahead as usize,
        })
    }

    #[cold]
    fn grow(&mut self) {
        self.columns.iter_mut().for_each(|column| column.resize(2 * column.len() + 256, 0));
    }
}
