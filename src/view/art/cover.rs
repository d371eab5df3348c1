//! Which pixels something opaque will be painted over, so that nothing is painted there first.

use super::runs::Run;
use super::screen::Rect;

/// The bits that can be read or written at once, from any bit of a byte.
const WINDOW: i32 = 56;
/// Bytes before and after each row, so that a window always fits.
const MARGIN: usize = 8;

/// A bit for each pixel.
pub(super) struct Cover {
    top: i32,
    /// In bytes.
    pitch: usize,
    bits: Vec<u8>,
}

/// One row of it.
pub(super) struct CoverRow<'a>(&'a mut [u8]);

impl Cover {
    pub(super) fn new(area: Rect) -> Self {
        let pitch = (area.width() as usize).div_ceil(8) + 2 * MARGIN;
        let height = area.height() as usize;
        Self { top: area.top, pitch, bits: vec![0; pitch * height] }
    }

    /// The row from which all of a rectangle is covered. In a dense city that is most of a tower.
    #[inline(always)]
    pub(super) fn lowest_gap(&self, rect: Rect) -> i32 {
        let mut lowest = rect.top;
        for left in (rect.left..rect.right).step_by(WINDOW as usize) {
            let wanted = ones(rect.right - left) << (left & 7);
            let has_gap = |y: &i32| {
                !word(&self.bits[(y - self.top) as usize * self.pitch..], left) & wanted != 0
            };
            lowest = (lowest..rect.bottom).rfind(has_gap).map_or(lowest, |y| y + 1);
        }
        lowest
    }

    /// From this one down.
    #[inline(always)]
    pub(super) fn rows(&mut self, y: i32) -> impl Iterator<Item = CoverRow<'_>> {
        self.bits[(y - self.top) as usize * self.pitch..].chunks_mut(self.pitch).map(CoverRow)
    }
}

impl CoverRow<'_> {
    #[inline(always)]
    pub(super) fn add(&mut self, mut left: i32, right: i32) {
        while left < right {
            let word = word(self.0, left) | ones(right - left) << (left & 7);
            self.0[byte(left)..][..8].copy_from_slice(&word.to_le_bytes());
            left += WINDOW;
        }
    }

    /// The run, less up to a window of what is covered at each end. It may be empty.
    #[inline(always)]
    pub(super) fn trim(&self, run: Run) -> Run {
        let start = self.window(run.left).trailing_ones();
        let end = (self.window(run.right - WINDOW) << (64 - WINDOW)).leading_ones();
        Run {
            y: run.y,
            left: run.left + start as i32,
            right: run.right - end as i32,
            from: run.from + start,
        }
    }

    #[inline(always)]
    fn window(&self, x: i32) -> u64 {
        word(self.0, x) >> (x & 7)
    }
}

#[inline(always)]
fn word(row: &[u8], x: i32) -> u64 {
    u64::from_le_bytes(row[byte(x)..byte(x) + 8].try_into().unwrap_or_default())
}

/// So many, or a window of them.
#[inline(always)]
fn ones(count: i32) -> u64 {
    (1 << count.min(WINDOW)) - 1
}

#[inline(always)]
fn byte(x: i32) -> usize {
    ((x >> 3) + MARGIN as i32) as u32 as usize
}

#[test]
fn the_lowest_gap_is_between_the_sides_of_the_rectangle() {
    let mut cover = Cover::new(Rect::new(0, 10, 99, 10));
    cover.rows(14).for_each(|mut row| row.add(0, 66));
    cover.rows(17).for_each(|mut row| row.add(66, 74));
    cover.rows(11).take(2).for_each(|mut row| row.add(0, 99));
    let gaps = [63, 64, 71, 72].map(|width| cover.lowest_gap(Rect::new(3, 10, width, 10)));
    assert_eq!(gaps, [14, 17, 17, 20]);
}
