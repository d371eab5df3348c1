//! Paints a sprite's runs into a picture, eight pixels at a time.

use std::num::NonZero;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x8, u32x8};
use prefetch_index::prefetch_index;

use super::color::Color;
use super::dabs::{AHEAD, Dab, Dabs};
use super::lanes::{CACHE_LINE, Colors, LANES, Shares, above, product};
use super::mark::{FAINT, MARK, Marker, hider_of};
use super::runs::Run;
use super::screen::Rect;
use super::shade::Shade;
use super::sprite::{Paint, Shape, Sprite};

pub(super) struct Brush<'a> {
    pub sprite: &'a Sprite,
    pub marker: Marker,
    /// The `0xaarrggbb` pixels that the runs point into. A vector's width of them follows the last.
    pub source: &'a [u32],
    /// Whether each run repeats one pixel, of which the source has a vector's width.
    pub repeats: bool,
    /// Whether each pixel of the source is either clear or opaque.
    pub is_stencil: bool,
}

impl Brush<'_> {
    /// Asks for the first of its pixels from memory. A sheet's frames are drawn many times and stay
    /// in the cache, but waiting for a page of the ground would take longer than painting it.
    pub(super) fn prefetch(&self, runs: &[Run]) {
        if !matches!(self.sprite.shape, Shape::Frame(frame) if frame.is_loose()) {
            return;
        }
        let mut dabs = 0;
        for run in runs {
            let last = run.from as usize + (run.right - run.left - 1).max(0) as usize;
            prefetch_index(self.source, run.from as usize);
            prefetch_index(self.source, last.min(run.from as usize + CACHE_LINE));
            prefetch_index(self.source, last);
            dabs += 1 + (last - run.from as usize) / LANES;
            if dabs > 2 * AHEAD {
                return;
            }
        }
    }

    /// The `pixels` fill the `area`, and the runs lie within it.
    pub(super) fn paint(&self, runs: &[Run], area: Rect, pixels: &mut [u32], dabs: &mut Dabs) {
        let Sprite { paint, shade, .. } = *self.sprite;
        let stride = if self.repeats { 0 } else { LANES as u32 };
        dispatch!(Level::new(), simd => match paint {
            Paint::Tint(tint) if self.repeats && shade.is_none() && self.marker.is_idle() => {
                self.film(simd, tint, runs, area, pixels)
            }
            _ => {
                dabs.cut(simd, runs, area, stride);
                if !self.by_paint(simd, dabs, pixels) {
                    self.paint_last(dabs, pixels);
                }
            }
        })
    }

    /// This and `by_shade` give each common case a loop of its own, with no branch in it.
    #[inline(always)]
    fn by_paint<S: Simd>(&self, simd: S, dabs: &Dabs, pixels: &mut [u32]) -> bool {
        let is_opaque = self.sprite.alpha == u8::MAX;
        match self.sprite.paint {
            Paint::Own if is_opaque && self.is_stencil => Self { is_stencil: true, ..*self }
                .by_shade::<S, true>(simd, Paint::Own, dabs, pixels),
            Paint::Own if is_opaque => Self { is_stencil: false, ..*self }.by_shade::<S, true>(
                simd,
                Paint::Own,
                dabs,
                pixels,
            ),
            Paint::Own => self.by_shade::<S, false>(simd, Paint::Own, dabs, pixels),
            Paint::Tint(it) => self.by_shade::<S, false>(simd, Paint::Tint(it), dabs, pixels),
            Paint::Light(it) => {
                self.sweep::<S, false>(simd, Paint::Light(it), None, dabs.all(), pixels)
            }
            paint => self.sweep::<S, false>(simd, paint, self.sprite.shade, dabs.all(), pixels),
        }
    }

    #[inline(always)]
    fn by_shade<S: Simd, const IS_PLAIN: bool>(
        &self,
        simd: S,
        paint: Paint,
        dabs: &Dabs,
        pixels: &mut [u32],
    ) -> bool {
        let dabs = dabs.all();
        let Some(own) = self.sprite.shade else {
            return self.sweep::<S, IS_PLAIN>(simd, paint, None, dabs, pixels);
        };
        let shade = |shaded, depth| Some(Shade { shaded, depth, ..own });
        match (own.shaded, NonZero::new(own.depth)) {
            (None, None) => self.sweep::<S, IS_PLAIN>(simd, paint, shade(None, 0), dabs, pixels),
            (None, Some(fog)) => {
                self.sweep::<S, IS_PLAIN>(simd, paint, shade(None, fog.get()), dabs, pixels)
            }
            (Some(it), None) => {
                self.sweep::<S, IS_PLAIN>(simd, paint, shade(Some(it), 0), dabs, pixels)
            }
            (Some(it), Some(fog)) => {
                self.sweep::<S, IS_PLAIN>(simd, paint, shade(Some(it), fog.get()), dabs, pixels)
            }
        }
    }

    /// For a wash of one colour that leaves the marks alone, as the haze over half the picture is.
    #[inline(always)]
    fn film<S: Simd>(&self, simd: S, tint: Color, runs: &[Run], area: Rect, pixels: &mut [u32]) {
        let color = Colors::all(simd, tint);
        for run in runs {
            let alpha =
                ((self.source[run.from as usize] >> 24) * (u32::from(self.sprite.alpha) + 1)) >> 8;
            let shares = Shares::all(simd, alpha as u8);
            let row = &mut pixels[run.start_in(area)..][..(run.right - run.left) as usize];
            let (vectors, rest) = row.as_chunks_mut::<LANES>();
            for place in vectors {
                let under = u32x8::from_slice(simd, place);
                (Colors::new(under).mix(color, shares).pixels() | under & MARK).store_slice(place);
            }
            for pixel in rest {
                *pixel = Color(*pixel & !MARK).mix(tint, alpha as u8).0 | *pixel & MARK;
            }
        }
    }

    /// A plain sprite has no paint or fading. It leaves out any dab that runs off the end of the
    /// pixels, since a call in its loop would slow all the others, and says whether it painted all.
    #[inline(always)]
    fn sweep<S: Simd, const IS_PLAIN: bool>(
        &self,
        simd: S,
        paint: Paint,
        shade: Option<Shade>,
        dabs: impl Iterator<Item = Dab>,
        pixels: &mut [u32],
    ) -> bool {
        // With copies, the compiler knows that painting does not change them.
        let sprite = &Sprite { paint, shade, ..*self.sprite };
        let brush = Self { ..*self };
        let lanes = i32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
        let mut is_whole = true;
        for Dab { to, from, left, ahead } in dabs {
            prefetch_index(brush.source, ahead);
            let own = u32x8::from_slice(simd, &brush.source[from..from + LANES]);
            // Past the run's end it is clear, and so writes back what was there.
            let own = lanes.simd_lt(left).select(own, u32x8::splat(simd, 0));
            if let Some(place) = pixels.get_mut(to..to + LANES) {
                let under = u32x8::from_slice(simd, place);
                brush.blend::<S, IS_PLAIN>(simd, sprite, under, own).store_slice(place);
            } else {
                is_whole = false;
            }
        }
        is_whole
    }

    /// For the end of the picture, where a vector does not fit.
    #[cold]
    #[inline(never)]
    fn paint_last(&self, dabs: &Dabs, pixels: &mut [u32]) {
        let Sprite { paint, shade, .. } = *self.sprite;
        let length = pixels.len();
        for dab in dabs.all().filter(|dab| dab.to + LANES > length) {
            let last = &mut pixels[dab.to..];
            let mut roomy = [0; LANES];
            roomy[..last.len()].copy_from_slice(last);
            let dab = std::iter::once(Dab { to: 0, ..dab });
            dispatch!(Level::new(), simd => self.sweep::<_, false>(simd, paint, shade, dab, &mut roomy));
            last.copy_from_slice(&roomy[..last.len()]);
        }
    }

    #[inline(always)]
    fn blend<S: Simd, const IS_PLAIN: bool>(
        &self,
        simd: S,
        sprite: &Sprite,
        under: u32x8<S>,
        own: u32x8<S>,
    ) -> u32x8<S> {
        let mut alpha = own >> 24;
        let mut colors = Colors::new(own);
        if !IS_PLAIN {
            alpha = product(alpha, u16::from(sprite.alpha) + 1) >> 8;
            colors = painted(simd, colors, &sprite.paint);
            if let Paint::Light(_) = sprite.paint {
                let light = Colors::all(simd, Color(0)).mix(colors, Shares::of_255(alpha));
                return Colors::new(under).plus(light).pixels() | under & MARK;
            }
            if let Paint::Hidden(..) = sprite.paint {
                let is_seen = (under & hider_of(sprite.subject)).simd_eq(0);
                alpha = is_seen.select(u32x8::splat(simd, 0), alpha);
            }
        }
        if let Some(shade) = &sprite.shade {
            colors = shade.apply(simd, colors);
        }
        let is_marked = above(alpha, FAINT - 1);
        let mark = under & self.marker.kept | self.marker.added;
        if IS_PLAIN && self.is_stencil {
            return is_marked.select(colors.pixels() | mark, under);
        }
        let mixed = Colors::new(under).mix(colors, Shares::of_255(alpha));
        mixed.pixels() | is_marked.select(mark, under & MARK)
    }
}

#[inline(always)]
fn painted<S: Simd>(simd: S, own: Colors<S>, paint: &Paint) -> Colors<S> {
    match *paint {
        Paint::Own => own,
        Paint::Tint(tint) | Paint::Light(tint) => own.times(Colors::all(simd, tint)),
        Paint::Wash(wash, share) | Paint::Hidden(wash, share) => {
            own.mix(Colors::all(simd, wash), Shares::all(simd, share))
        }
        Paint::Ramp(ramp) => {
            let [_, _, gray] = own.channels();
            let mut pixels = u32x8::splat(simd, ramp[0].0);
            for (step, color) in (1..).zip(&ramp[1..]) {
                let is_reached = above(gray, 64 * step - 33);
                pixels = is_reached.select(u32x8::splat(simd, color.0), pixels);
            }
            Colors::new(pixels)
        }
        Paint::Dye(dye, key) => {
            let key = u16::from(key.max(1));
            let brightness = own.brightness();
            let below = brightness.min(u32::from(key));
            let to_dye = (product(below, u16::MAX / key) + 255) >> 8;
            let to_white = product(brightness - below, 160 * 256 / (256 - key)) >> 8;
            let dyed =
                Colors::all(simd, Color::INK).mix(Colors::all(simd, dye), Shares::new(to_dye));
            dyed.mix(Colors::all(simd, Color::WHITE), Shares::new(to_white))
        }
        Paint::Unlit => {
            let [red, green, blue] = own.channels();
            let [least_red, least_green, most_blue] = Color::LAMPLIGHT_LIMITS;
            let is_lamp = above(red, least_red.into())
                & above(green, least_green.into())
                & !above(blue, i32::from(most_blue) - 1);
            own.times(Colors::all(simd, Color::MOONLIGHT))
                .but(is_lamp, Colors::all(simd, Color::PANEL))
        }
    }
}
