//! Paints a sprite's runs into a picture, eight pixels at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x8, u32x8};

use super::color::Color;
use super::lanes::{Colors, LANES, Shares, above, product};
use super::mark::{FAINT, MARK, Marker, hider_of};
use super::runs::Run;
use super::screen::Rect;
use super::sprite::{Paint, Sprite};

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
    /// The `pixels` fill the `area`, and the runs lie within it.
    pub(super) fn paint(&self, runs: &[Run], area: Rect, pixels: &mut [u32]) {
        dispatch!(Level::new(), simd => {
            if matches!(self.sprite.paint, Paint::Own) && self.sprite.alpha == u8::MAX {
                self.sweep::<_, true>(simd, runs, area, pixels)
            } else {
                self.sweep::<_, false>(simd, runs, area, pixels)
            }
        })
    }

    /// Most pixels are of plain sprites, with no paint or fading, so those have a loop of their own.
    #[inline(always)]
    fn sweep<S: Simd, const IS_PLAIN: bool>(
        &self,
        simd: S,
        runs: &[Run],
        area: Rect,
        pixels: &mut [u32],
    ) {
        // With a copy, the compiler knows that painting does not change it.
        let sprite = &{ *self.sprite };
        let lanes = i32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
        let step = if self.repeats { 0 } else { LANES };
        let width = area.width() as usize;
        for run in runs {
            let mut to = (run.y - area.top) as usize * width + run.left as usize;
            let mut from = run.from as usize;
            let mut left = run.right - run.left;
            while left > 0 {
                let own = u32x8::from_slice(simd, &self.source[from..from + LANES]);
                // Past the run's end it is clear, and so writes back what was there.
                let own = lanes.simd_lt(left).select(own, u32x8::splat(simd, 0));
                if let Some(place) = pixels.get_mut(to..to + LANES) {
                    let under = u32x8::from_slice(simd, place);
                    self.blend::<S, IS_PLAIN>(simd, sprite, under, own).store_slice(place);
                } else {
                    self.paint_last(own.to_array(), &mut pixels[to..]);
                }
                to += LANES;
                from += step;
                left -= LANES as i32;
            }
        }
    }

    /// For the end of the picture, where a vector does not fit.
    #[cold]
    fn paint_last(&self, own: [u32; LANES], last: &mut [u32]) {
        let mut roomy = [0; LANES];
        roomy[..last.len()].copy_from_slice(last);
        let run = Run { y: 0, left: 0, right: LANES as i32, from: 0 };
        Brush { source: &own, ..*self }.paint(&[run], Rect::new(0, 0, run.right, 1), &mut roomy);
        last.copy_from_slice(&roomy[..last.len()]);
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
