//! What a machine's parts are painted with.

use glam::Vec3;

use crate::cast::easel::palette::{DANGER, FLAME, INK, Paint, ramp, rgb};

/// Four tones of light, then a glint.
pub type Tones = [Paint; 5];

/// Patterns are given a point in the part's own space, and the phase of the animation's loop.
#[derive(Clone, Copy)]
pub enum Coat {
    Matt(Tones),
    /// Takes no light or shadow.
    Lit(Paint),
    /// Matt until a warning, when it glows white-hot.
    Weapon(Tones),
    Pattern(fn(Vec3, f32) -> Coat),
    /// Smoke, spray or blur: it has no outline, casts no shadow and may be seen through.
    Haze(fn(Vec3, f32) -> Option<Paint>),
}

const STEEL_TONES: Tones = ramp([0x35304f, 0x57537a, 0x8280a4, 0xadacc8, 0xe8e8f4]);
const ORANGE_TONES: Tones = ramp([0x7a1230, 0xc4342a, 0xf5621f, 0xff8a1e, 0xffd9a0]);

pub const RED: Coat = Coat::Matt(ramp([0x5c1030, 0x981830, 0xd4252e, 0xff3b30, 0xff9060]));
pub const ORANGE: Coat = Coat::Matt(ORANGE_TONES);
pub const STEEL: Coat = Coat::Matt(STEEL_TONES);
pub const IRON: Coat = Coat::Matt(ramp([0x1a162f, 0x27223f, 0x3a3556, 0x514d72, 0x7c7a9e]));
pub const IVORY: Coat = Coat::Matt(ramp([0x786488, 0xb8a8b4, 0xeadcc8, 0xfff4d6, 0xffffff]));
pub const GILT: Coat = Coat::Matt(ramp([0x7a4a28, 0xc98f2e, 0xf0b838, 0xffd24a, 0xfff4d6]));
pub const GLASS: Coat = Coat::Matt(ramp([0x16122b, 0x202450, 0x2c3c78, 0x4868b0, 0xb8d8ff]));
pub const BARREL: Coat = Coat::Weapon(STEEL_TONES);
pub const MUZZLE: Coat = Coat::Weapon(ORANGE_TONES);
pub const BLACK: Coat = Coat::Lit(INK);
pub const LAMP: Coat = Coat::Lit(FLAME[3]);
pub const EMBER: Coat = Coat::Lit(DANGER[3]);
pub const ARC: Coat = Coat::Lit(rgb(0xa89cff));
/// The one light that burns on in a wreck.
pub const CINDER: Paint = FLAME[1];

/// Diagonal warning stripes.
pub const HAZARD: Coat =
    Coat::Pattern(|at, _| if band(at.x + at.y + at.z, 8.0) < 0.5 { ORANGE } else { IRON });
/// Dark slots across steel, repeating along x.
pub const VENTS: Coat = Coat::Pattern(|at, _| if band(at.x, 3.0) < 0.5 { BLACK } else { STEEL });
/// Red armour in plates.
pub const PLATED: Coat = Coat::Pattern(|at, _| riveted(RED, at));
/// Steel in plates.
pub const PANELLED: Coat = Coat::Pattern(|at, _| riveted(STEEL, at));

/// A seam every so far along x, with a row of rivets beside it.
fn riveted(coat: Coat, at: Vec3) -> Coat {
    let along = band(at.x + 0.5, 11.0);
    let is_rivet = (0.24..0.35).contains(&along) && band(at.z - at.y.abs(), 4.0) < 0.35;
    coat.dimmed_if(along < 0.1 || is_rivet)
}

/// How far `along` is through a pattern that repeats every `pitch`, from 0 to 1.
pub fn band(along: f32, pitch: f32) -> f32 {
    (along / pitch).rem_euclid(1.0)
}

impl Coat {
    /// A tone darker where `is_dim`, for seams and ribs.
    pub fn dimmed_if(self, is_dim: bool) -> Self {
        match self {
            Self::Matt([a, b, c, d, _]) if is_dim => Self::Matt([a, a, b, c, d]),
            other => other,
        }
    }
}
