//! The light that a sprite is seen in, and the fog that it is seen through.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::color::Color;
use super::lanes::{Colors, Shares, above};

/// Faces go from shaded to lit over this much brightness.
const TWILIGHT: u32 = 64;
/// A pixel gives its own light if its strongest channel is above the first, and is above its weakest
/// by more than the second. No wall or roof is painted so.
const GLOWING: [i32; 2] = [227, 63];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shade {
    pub lit: Lighting,
    /// With this, shaded faces have a light of their own, and windows and signs keep their colours.
    pub shaded: Option<Lighting>,
    /// The brightness that parts lit faces from shaded ones.
    pub divide: u8,
    /// The fog's, in 255ths.
    pub depth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lighting {
    /// Mid gray changes nothing.
    pub light: Color,
    pub fog: Color,
}

impl Shade {
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, own: Colors<S>) -> Colors<S> {
        let light = Colors::all(simd, self.lit.light);
        let fog = Colors::all(simd, self.lit.fog);
        let Some(shaded) = self.shaded else {
            if self.depth == 0 {
                return own.under(light);
            }
            return own.under(light).mix(fog, Shares::all(simd, self.depth));
        };
        let darkest = u32::from(self.divide).saturating_sub(TWILIGHT / 2);
        let rise = (own.brightness().max(darkest) - darkest).min(TWILIGHT);
        let sunny = Shares::new(rise * (256 / TWILIGHT));
        let [red, green, blue] = own.channels();
        let strongest = red.max(green).max(blue);
        let weakest = red.min(green).min(blue);
        let glows = above(strongest, GLOWING[0]) & above(strongest - weakest, GLOWING[1]);
        let seen = own.under(Colors::all(simd, shaded.light).mix(light, sunny)).but(glows, own);
        if self.depth == 0 {
            return seen;
        }
        let depth = u32x8::splat(simd, self.depth.into());
        let depth = glows.select(depth >> 1, depth);
        seen.mix(Colors::all(simd, shaded.fog).mix(fog, sunny), Shares::new(depth))
    }
}
