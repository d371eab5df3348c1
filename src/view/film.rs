//! Pictures as the frames of a GIF, with one palette for them all.

use std::borrow::Cow;

use color_quant::NeuQuant;
use gif::{Encoder, EncodingError, Frame, Repeat};

use crate::view::art::Canvas;

/// The last of the palette is for a pixel that has not changed.
const UNCHANGED: u8 = 255;
/// The palette is learnt from about this many pixels.
const SAMPLES: usize = 60_000;

/// Each pixel has five bits of each channel, which halves the memory and makes it quick to look up.
pub(crate) struct Film {
    size: [u16; 2],
    frames: Vec<Vec<u16>>,
}

/// A film that is being written.
pub(crate) struct Reel {
    encoder: Encoder<Vec<u8>>,
    /// The palette's nearest to each colour.
    nearest: Vec<u8>,
    /// For each pair of the palette's colours, whether one will do for the other.
    is_alike: Vec<bool>,
    /// The picture so far.
    shown: Vec<u8>,
}

fn channels(color: u16) -> [u8; 4] {
    let widened = |shift: u32| (color >> shift & 31) as u8 * 8 + 4;
    [widened(10), widened(5), widened(0), 255]
}

impl Film {
    pub(crate) fn new(size: [u16; 2]) -> Self {
        Self { size, frames: Vec::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.frames.len()
    }

    /// The picture is of the film's size.
    pub(crate) fn add(&mut self, picture: &Canvas) {
        let narrowed =
            |pixel: &u32| (pixel >> 9 & 0x7c00 | pixel >> 6 & 0x3e0 | pixel >> 3 & 0x1f) as u16;
        self.frames.push(picture.pixels().iter().map(narrowed).collect());
    }

    /// With no frames yet, and a palette of so many colours. A pixel takes the colour of the one
    /// before it if their channels differ by no more than `slack` in all, which packs far better.
    pub(crate) fn reel(&self, colors: u8, slack: u8) -> Result<Reel, EncodingError> {
        let pixels = self.frames.iter().map(Vec::len).sum::<usize>();
        let some = self.frames.iter().flatten().step_by((pixels / SAMPLES) | 1);
        let samples: Vec<u8> = some.flat_map(|&color| channels(color)).collect();
        let palette = NeuQuant::new(1, colors.into(), &samples);
        let mut table = palette.color_map_rgb();
        table.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), self.size[0], self.size[1], &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let nearest = (0..1 << 15).map(|color| palette.index_of(&channels(color)) as u8).collect();
        let [width, height] = self.size.map(usize::from);
        let (entries, _) = table.as_chunks::<3>();
        let gap = |a: &[u8; 3], b: &[u8; 3]| {
            a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>()
        };
        let is_alike =
            entries.iter().flat_map(|a| entries.iter().map(move |b| gap(a, b) <= slack.into()));
        Ok(Reel {
            encoder,
            nearest,
            is_alike: is_alike.collect(),
            shown: vec![UNCHANGED; width * height],
        })
    }

    /// Adds one of its frames, which is shown for so many hundredths of a second.
    pub(crate) fn print(
        &self,
        index: usize,
        delay: u16,
        reel: &mut Reel,
    ) -> Result<(), EncodingError> {
        let mut last = 0;
        let matched = |&color: &u16| {
            let own = reel.nearest[usize::from(color)];
            if !reel.is_alike[256 * usize::from(own) + usize::from(last)] {
                last = own;
            }
            last
        };
        let whole: Vec<u8> = self.frames[index].iter().map(matched).collect();
        let pairs = whole.iter().zip(&reel.shown);
        let changes: Vec<u8> =
            pairs.map(|(&new, &old)| if new == old { UNCHANGED } else { new }).collect();
        // While the camera moves, the few pixels that stay would only break up the patterns.
        let is_steady = 3 * changes.iter().filter(|&&it| it == UNCHANGED).count() > 2 * whole.len();
        let [width, height] = self.size;
        let buffer = Cow::Borrowed(if is_steady { &changes[..] } else { &whole[..] });
        let transparent = Some(UNCHANGED);
        reel.encoder.write_frame(&Frame {
            delay,
            transparent,
            width,
            height,
            buffer,
            ..Frame::default()
        })?;
        reel.shown = whole;
        Ok(())
    }
}

impl Reel {
    /// In bytes, so far.
    pub(crate) fn len(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}
