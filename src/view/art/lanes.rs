//! Eight colours at once. The sums are those of [`Color`], in vector instructions.
//!
//! All of it must be inlined, or it is compiled without the instructions that were found at run time.

use fearless_simd::prelude::*;
use fearless_simd::{mask32x8, u16x16, u32x8};

use super::color::Color;

pub(super) const LANES: usize = 8;
/// In pixels.
pub(super) const CACHE_LINE: usize = 16;

/// Red and blue are the halves of one word, and green is the low half of another.
#[derive(Clone, Copy)]
pub(super) struct Colors<S: Simd> {
    red_blue: u16x16<S>,
    green: u16x16<S>,
}

/// From 0 to 256 for each colour, in both halves of a word.
#[derive(Clone, Copy)]
pub(super) struct Shares<S: Simd>(u16x16<S>);

/// The words must be below 2 to the 31st.
#[inline(always)]
pub(super) fn above<S: Simd>(words: u32x8<S>, limit: i32) -> mask32x8<S> {
    words.cast_signed().simd_gt(limit)
}

/// The products must be below 2 to the 16th. It is quicker than multiplying whole words.
#[inline(always)]
pub(super) fn product<S: Simd>(words: u32x8<S>, factor: u16) -> u32x8<S> {
    (words.bitcast::<u16x16<S>>() * factor).bitcast()
}

impl<S: Simd> Shares<S> {
    #[inline(always)]
    pub(super) fn new(of_256: u32x8<S>) -> Self {
        Self((of_256 | of_256 << 16).bitcast())
    }

    #[inline(always)]
    pub(super) fn of_255(shares: u32x8<S>) -> Self {
        Self::new(shares + (shares >> 7))
    }

    #[inline(always)]
    pub(super) fn all(simd: S, of_255: u8) -> Self {
        Self::of_255(u32x8::splat(simd, of_255.into()))
    }
}

impl<S: Simd> Colors<S> {
    /// It leaves out their top bytes.
    #[inline(always)]
    pub(super) fn new(pixels: u32x8<S>) -> Self {
        Self { red_blue: (pixels & 0xff_00_ff).bitcast(), green: (pixels >> 8 & 0xff).bitcast() }
    }

    #[inline(always)]
    pub(super) fn all(simd: S, color: Color) -> Self {
        Self::new(u32x8::splat(simd, color.0))
    }

    #[inline(always)]
    pub(super) fn pixels(self) -> u32x8<S> {
        (self.red_blue | self.green << 8).bitcast()
    }

    #[inline(always)]
    pub(super) fn channels(self) -> [u32x8<S>; 3] {
        let red_blue: u32x8<S> = self.red_blue.bitcast();
        [red_blue >> 16, self.green.bitcast(), red_blue & 0xff]
    }

    #[inline(always)]
    pub(super) fn brightness(self) -> u32x8<S> {
        let [red, green, blue] = self.channels();
        (product(red, 77) + product(green, 150) + product(blue, 29)) >> 8
    }

    /// A difference wraps round, and the sum wraps back.
    #[inline(always)]
    pub(super) fn mix(self, other: Self, Shares(shares): Shares<S>) -> Self {
        Self {
            red_blue: ((self.red_blue << 8) + (other.red_blue - self.red_blue) * shares) >> 8,
            green: ((self.green << 8) + (other.green - self.green) * shares) >> 8,
        }
    }

    #[inline(always)]
    pub(super) fn times(self, other: Self) -> Self {
        Self {
            red_blue: (self.red_blue * (other.red_blue + 1)) >> 8,
            green: (self.green * (other.green + 1)) >> 8,
        }
    }

    #[inline(always)]
    pub(super) fn under(self, light: Self) -> Self {
        Self {
            red_blue: ((self.red_blue * light.red_blue) >> 7).min(255),
            green: ((self.green * light.green) >> 7).min(255),
        }
    }

    /// Stops at white.
    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            red_blue: (self.red_blue + other.red_blue).min(255),
            green: (self.green + other.green).min(255),
        }
    }

    /// With those of `other` in the places that are chosen.
    #[inline(always)]
    pub(super) fn but(self, chosen: mask32x8<S>, other: Self) -> Self {
        let red_blue: u32x8<S> =
            chosen.select(other.red_blue.bitcast::<u32x8<S>>(), self.red_blue.bitcast());
        let green: u32x8<S> =
            chosen.select(other.green.bitcast::<u32x8<S>>(), self.green.bitcast());
        Self { red_blue: red_blue.bitcast(), green: green.bitcast() }
    }
}

#[test]
fn the_sums_are_those_of_single_colours() {
    use crate::rules::dice::scatter;

    fearless_simd::dispatch!(fearless_simd::Level::new(), simd => {
        for round in 0..2000 {
            let [a, b] = [0, 1].map(|key| Color(scatter(round, key) >> 8));
            let share = round as u8;
            let [many_a, many_b] = [a, b].map(|color| Colors::all(simd, color));
            let mixed = many_a.mix(many_b, Shares::all(simd, share));
            let sums = [mixed, many_a.times(many_b), many_a.under(many_b)];
            assert_eq!(sums.map(|sum| Color(sum.pixels()[7])), [a.mix(b, share), a.times(b), a.under(b)]);
            assert_eq!(many_a.brightness()[0], u32::from(a.brightness()));
        }
    });
}
