//! Railway lines, laid over whatever ground they cross.

use glam::{Vec2, Vec2Swizzles};
use image::Rgba;

use super::CLEAR;
use crate::city::ground::screen;
use crate::city::texture::speckled;
use crate::studio::color::{INK, chance, hex, pixel};

/// What the rails lie on.
#[derive(Clone, Copy)]
pub enum Bed {
    Ballast,
    Road,
    Trestle,
}

pub const BEDS: [Bed; 3] = [Bed::Ballast, Bed::Road, Bed::Trestle];
/// Dots from the middle of the line to the end of a sleeper.
const SLEEPER: f32 = 7.0;

pub struct Railway {
    pub ballast: u32,
    pub sleepers: u32,
    pub rails: u32,
}

impl Railway {
    pub fn line(&self, at: Vec2, along_y: bool, bed: Bed) -> Rgba<u8> {
        let spot = screen(at);
        let grit = chance(&[spot.x, spot.y]);
        let at = if along_y { at.yx() } else { at };
        let is_rail = |y: f32| y.abs().floor() == 4.0;
        let is_sleeper = at.x.rem_euclid(4.0) < 2.0 && at.y.abs() < SLEEPER;
        match bed {
            _ if is_rail(at.y) => pixel(hex(self.rails), 1.0),
            _ if is_rail(at.y - 1.0) => pixel(hex(self.rails).lerp(INK, 0.8), 1.0),
            Bed::Road => CLEAR,
            Bed::Ballast if is_sleeper => pixel(hex(self.sleepers), 1.0),
            Bed::Ballast if at.y.abs() < SLEEPER + 1.0 + 1.5 * grit => {
                pixel(hex(self.ballast) * speckled(grit, 0.08), 1.0)
            }
            Bed::Ballast => CLEAR,
            Bed::Trestle if is_sleeper => pixel(hex(self.sleepers) * 1.35, 1.0),
            Bed::Trestle => self.trestle(at),
        }
    }

    /// The beams under the sleepers, and the legs and shadow under those.
    fn trestle(&self, at: Vec2) -> Rgba<u8> {
        let timber = hex(self.sleepers);
        let is_leg = (at.x - at.y).rem_euclid(8.0) < 2.0;
        match at.y {
            -7.0..-6.0 | 6.0..7.0 => pixel(timber * 1.15, 1.0),
            7.0..8.0 => pixel(timber * 0.75, 1.0),
            8.0..12.0 if is_leg => pixel(timber * 0.65, 1.0),
            -6.0..10.0 => pixel(INK, 0.4),
            _ => CLEAR,
        }
    }
}
