//! Paints sprites into some of a picture's rows. Bands share nothing, so each can have a thread.
//!
//! The sprites are cut into runs from the front to the back, which finds what is hidden, and then
//! painted from the back to the front.

use super::brush::Brush;
use super::cover::Cover;
use super::dabs::Dabs;
use super::frame::Pictures;
use super::lanes::{CACHE_LINE, LANES};
use super::mark::Marker;
use super::raster::Rasteriser;
use super::runs::{Runs, Source};
use super::screen::Rect;
use super::sprite::{Paint, Sprite, Subject};

pub(super) struct Band<'a> {
    /// The picture, and the part of it that the pixels are.
    pub whole: Rect,
    pub area: Rect,
    pub pixels: &'a mut [u32],
    pub pictures: &'a Pictures<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    World,
    /// Each of its pixels becomes a square of `scale`, which divides a band's top and height.
    Hud {
        scale: i32,
    },
}

impl Layer {
    pub(super) fn scale(self) -> i32 {
        match self {
            Self::World => 1,
            Self::Hud { scale } => scale,
        }
    }
}

impl Band<'_> {
    pub(super) fn draw(&mut self, sprites: &[&Sprite], layer: Layer) {
        let scale = layer.scale();
        let [whole, area] = [self.whole, self.area].map(|it| it.shrunk(scale));
        let mut runs = Runs::default();
        runs.list.reserve(16 * sprites.len());
        runs.samples.reserve(LANES * sprites.len());
        let mut cover = Cover::new(area);
        let mut strokes = Vec::with_capacity(sprites.len());
        for &sprite in sprites.iter().rev() {
            let first = runs.list.len();
            let clip = area.overlap(sprite.clip);
            if clip.is_empty() {
                continue;
            }
            let mut rasteriser = Rasteriser { runs: &mut runs, cover: &mut cover, clip };
            let frame = whole.overlap(sprite.clip);
            let source =
                rasteriser.add(sprite.shape, sprite.at, frame, is_cover(sprite), self.pictures);
            let Some(mut source) = source else { continue };
            if runs.list.len() == first {
                continue;
            }
            if scale > 1 {
                source = runs.enlarge(first, source, scale);
            }
            strokes.push((sprite, source, first..runs.list.len()));
        }
        runs.samples.extend([0; LANES]);
        if layer == Layer::World {
            // Read in order, the band comes into the cache far sooner than it would run by run.
            std::hint::black_box(
                self.pixels.iter().step_by(CACHE_LINE).fold(0, |all, it| all ^ it),
            );
        }
        let mut dabs = Dabs::default();
        let strokes = strokes.into_iter().rev().map(|(sprite, source, range)| {
            let marker =
                if layer == Layer::World { Marker::of(sprite) } else { Marker::of_hud(sprite) };
            let repeats = matches!(source, Source::Repeats);
            let (source, is_stencil) = match source {
                Source::Picture { pixels, is_stencil } => (pixels, is_stencil),
                Source::Samples | Source::Repeats => (&runs.samples[..], false),
            };
            (Brush { sprite, marker, source, repeats, is_stencil }, &runs.list[range])
        });
        let mut strokes = strokes.peekable();
        while let Some((brush, runs)) = strokes.next() {
            if let Some((next, its_runs)) = strokes.peek() {
                next.prefetch(its_runs);
            }
            brush.paint(runs, self.area, self.pixels, &mut dabs);
        }
    }
}

/// Whether its opaque pixels leave nothing of what is under them, and it is large enough to matter.
fn is_cover(sprite: &Sprite) -> bool {
    matches!(
        sprite.subject,
        Subject::Building | Subject::Falling | Subject::Ruin | Subject::Monster
    ) && sprite.alpha == u8::MAX
        && !matches!(sprite.paint, Paint::Light(_) | Paint::Hidden(..))
}
