//! Railway lines, laid over whatever ground they cross.

use glam::{Vec2, Vec2Swizzles};
use image::Rgba;

use super::CLEAR;
use crate::cast::easel::shape::bearing;
use crate::city::ground::{EDGE, screen};
use crate::city::texture::speckled;
use crate::studio::color::{INK, chance, hex, pixel};

/// What the rails lie on.
#[derive(Clone, Copy)]
pub enum Bed {
    Ballast,
    Road,
    Trestle,
}

/// The way that a line takes through its tile.
#[derive(Clone, Copy)]
pub enum Course {
    AlongX,
    AlongY,
    /// A quarter circle between the two sides that meet at this corner, given by its signs.
    Bend(Vec2),
}

pub const COURSES: [Course; 6] = [
    Course::AlongX,
    Course::AlongY,
    Course::Bend(Vec2::new(1.0, 1.0)),
    Course::Bend(Vec2::new(-1.0, 1.0)),
    Course::Bend(Vec2::new(-1.0, -1.0)),
    Course::Bend(Vec2::new(1.0, -1.0)),
];
pub const BEDS: [Bed; 3] = [Bed::Ballast, Bed::Road, Bed::Trestle];
/// Dots from the middle of the line to the end of a sleeper.
const SLEEPER: f32 = 7.0;

/// A point of a tile, measured from the line in dots.
struct Place {
    /// Sleepers start at its multiples of 4.
    along: f32,
    /// Positive on the side that is lower on the screen.
    across: f32,
    /// What one pixel down the screen adds to `across`: 1 on a straight, and 0 where a bend runs
    /// up the screen.
    flank: f32,
    /// Constant down a column of pixels, so that legs stand upright.
    column: f32,
}

impl Course {
    fn place(self, at: Vec2) -> Place {
        let straight =
            |at: Vec2| Place { along: at.x, across: at.y, flank: 1.0, column: at.x - at.y };
        match self {
            Self::AlongX => straight(at),
            Self::AlongY => straight(at.yx()),
            Self::Bend(corner) => {
                let out = at - corner * EDGE;
                let facing = out.element_sum() / out.length();
                // A straight has a gap at its + end and a sleeper at its - end, and so has a bend.
                let start = if corner.y > 0.0 { 2.0 } else { 0.0 };
                let length = if corner.x == corner.y { 18.0 } else { 16.0 };
                Place {
                    along: start + length * 4.0 * bearing(out.abs()),
                    across: (out.length() - EDGE) * facing.signum(),
                    flank: facing.abs(),
                    column: at.x - at.y,
                }
            }
        }
    }
}

pub struct Railway {
    pub ballast: u32,
    pub sleepers: u32,
    pub rails: u32,
}

impl Railway {
    pub fn line(&self, at: Vec2, course: Course, bed: Bed) -> Rgba<u8> {
        let spot = screen(at);
        let grit = chance(&[spot.x, spot.y]);
        let place = course.place(at);
        let Place { along, across, flank, .. } = place;
        // A rail less than a pixel thick would break up where it runs across the screen.
        let is_rail = |across: f32| (across.abs() - 4.5).abs() < flank.max(1.0) / 2.0;
        let is_sleeper = along.rem_euclid(4.0) < 2.0 && across.abs() < SLEEPER;
        match bed {
            _ if is_rail(across) => pixel(hex(self.rails), 1.0),
            _ if is_rail(across - flank) => pixel(hex(self.rails).lerp(INK, 0.8), 1.0),
            Bed::Road => CLEAR,
            Bed::Ballast if is_sleeper => pixel(hex(self.sleepers), 1.0),
            Bed::Ballast if across.abs() < SLEEPER + 1.0 + 1.5 * grit => {
                pixel(hex(self.ballast) * speckled(grit, 0.08), 1.0)
            }
            Bed::Ballast => CLEAR,
            Bed::Trestle if is_sleeper => pixel(hex(self.sleepers) * 1.35, 1.0),
            Bed::Trestle => self.trestle(place),
        }
    }

    /// The beams under the sleepers, and the legs and shadow under those.
    fn trestle(&self, Place { across, flank, column, .. }: Place) -> Rgba<u8> {
        let timber = hex(self.sleepers);
        let is_leg = column.rem_euclid(8.0) < 2.0;
        let below = (across - SLEEPER).max(0.0) / flank.clamp(f32::EPSILON, 1.0);
        match across.min(SLEEPER) + below {
            -7.0..-6.0 | 6.0..7.0 => pixel(timber * 1.15, 1.0),
            7.0..8.0 => pixel(timber * 0.75, 1.0),
            8.0..12.0 if is_leg => pixel(timber * 0.65, 1.0),
            -6.0..10.0 => pixel(INK, 0.4),
            _ => CLEAR,
        }
    }
}
