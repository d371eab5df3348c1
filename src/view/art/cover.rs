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
    /// For each byte of a row, how many rows from the top are not known to lie over only covered ones.
    depths: Vec<usize>,
}

/// One row of it.
pub(super) struct CoverRow<'a>(&'a mut [u8]);

impl Cover {
    pub(super) fn new(area: Rect) -> Self {
        let pitch = (area.width() as usize).div_ceil(8) + 2 * MARGIN;
        let height = area.height() as usize;
        Self { top: area.top, pitch, bits: vec![0; pitch * height], depths: vec![height; pitch] }
    }

    /// The row from which all is covered between these sides. In a dense city that is most of a tower.
    #[inline(always)]
    pub(super) fn skyline(&mut self, left: i32, right: i32) -> i32 {
        let mut deepest = 0;
        for column in byte(left)..=byte(right - 1) {
            let depth = &mut self.depths[column];
            while *depth > 0 && self.bits[(*depth - 1) * self.pitch + column] == u8::MAX {
                *depth -= 1;
            }
            deepest = deepest.max(*depth);
        }
        self.top + deepest as i32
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
            let ones = (1_u64 << (right - left).min(WINDOW)) - 1;
            let word = self.word(left) | ones << (left & 7);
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
        self.word(x) >> (x & 7)
    }

    #[inline(always)]
    fn word(&self, x: i32) -> u64 {
        u64::from_le_bytes(self.0[byte(x)..byte(x) + 8].try_into().unwrap_or_default())
    }
}

#[inline(always)]
fn byte(x: i32) -> usize {
    ((x >> 3) + MARGIN as i32) as u32 as usize
}

#[test]
fn the_skyline_is_the_lowest_gap_between_its_sides() {
    let mut cover = Cover::new(Rect::new(0, 10, 32, 10));
    cover.rows(14).for_each(|mut row| row.add(0, 16));
    cover.rows(17).for_each(|mut row| row.add(16, 24));
    cover.rows(11).take(2).for_each(|mut row| row.add(0, 32));
    let skylines = [16, 24, 25].map(|right| cover.skyline(0, right));
    assert_eq!(skylines, [14, 17, 20]);
}
