//! Shapes cut into runs of pixels, which is all that a brush paints.

use super::lanes::LANES;
use super::screen::Rect;

/// Pixels side by side, from `left` up to `right`.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub y: i32,
    pub left: i32,
    pub right: i32,
    /// Where its first pixel is in its source.
    pub from: u32,
}

impl Run {
    /// Where its first pixel goes, among those that fill the `area`.
    #[inline(always)]
    pub(super) fn start_in(&self, area: Rect) -> usize {
        (self.y - area.top) as usize * area.width() as usize + self.left as usize
    }
}

/// Where the pixels of a shape's runs are.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Picture {
        pixels: &'a [u32],
        is_stencil: bool,
    },
    Samples,
    /// Each run repeats one of the samples.
    Repeats,
}

#[derive(Default)]
pub(super) struct Runs {
    pub list: Vec<Run>,
    /// The `0xaarrggbb` pixels that are in no picture.
    pub samples: Vec<u32>,
}

impl Runs {
    /// Keeps a pixel for runs to repeat, and says where.
    pub(super) fn ink(&mut self, pixel: u32) -> u32 {
        let from = self.samples.len() as u32;
        self.samples.extend([pixel; LANES]);
        from
    }

    #[inline]
    pub(super) fn fill(&mut self, rect: Rect, ink: u32, clip: Rect) {
        let Rect { left, top, right, bottom } = rect.overlap(clip);
        if left < right {
            self.list.extend((top..bottom).map(|y| Run { y, left, right, from: ink }));
        }
    }

    /// Makes a square of each pixel of the runs from `first` on.
    pub(super) fn enlarge<'a>(
        &mut self,
        first: usize,
        source: Source<'a>,
        scale: i32,
    ) -> Source<'a> {
        let end = self.list.len();
        for index in first..end {
            let Run { y, left, right, mut from } = self.list[index];
            if !matches!(source, Source::Repeats) {
                let start = self.samples.len();
                for at in from as usize..from as usize + (right - left) as usize {
                    let pixel = match source {
                        Source::Picture { pixels, .. } => pixels[at],
                        _ => self.samples[at],
                    };
                    self.samples.extend(std::iter::repeat_n(pixel, scale as usize));
                }
                from = start as u32;
            }
            let run = Run { y: y * scale, left: left * scale, right: right * scale, from };
            self.list[index] = run;
            self.list.extend((1..scale).map(|down| Run { y: run.y + down, ..run }));
        }
        if let Source::Repeats = source { source } else { Source::Samples }
    }
}
