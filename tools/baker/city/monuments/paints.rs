//! The showpieces' coats, brighter than any in the city, and the patterns that several share.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::cast::easel::palette::{Paint, faded, mix, ramp, rgb};
use crate::cast::easel::shape::{bearing, mottle};
use crate::cast::workshop::coat::{Coat, GILT, IRON, band};
use crate::studio::color::chance;

pub const MARBLE: Coat = Coat::Matt(ramp([0x7c70ac, 0xb4aad6, 0xf0e8ec, 0xfffaf0, 0xffffff]));
pub const LIMESTONE: Coat = Coat::Matt(ramp([0x7c6890, 0xb49cac, 0xecd8bc, 0xfcecd0, 0xfffaf0]));
pub const SAND: Coat = Coat::Matt(ramp([0x8c6470, 0xb88c78, 0xe0b884, 0xf8dca0, 0xfff0c8]));
pub const UMBER: Coat = Coat::Matt(ramp([0x30243c, 0x483450, 0x644858, 0x846064, 0xa88078]));
pub const NAVY: Coat = Coat::Matt(ramp([0x1e2260, 0x283488, 0x3450b8, 0x4468d4, 0x84a4f4]));
pub const AZURE: Coat = Coat::Matt(ramp([0x2c48a0, 0x3874d0, 0x54a4f4, 0x80c4ff, 0xd0ecff]));
pub const ICE: Coat = Coat::Matt(ramp([0x5060c0, 0x7c9ce8, 0xb8d8ff, 0xe0f0ff, 0xffffff]));
pub const ROSE: Coat = Coat::Matt(ramp([0x70307c, 0xb04ca4, 0xf078c4, 0xffa4dc, 0xffe0f4]));
pub const PLUM: Coat = Coat::Matt(ramp([0x2c2060, 0x443090, 0x6448bc, 0x8464dc, 0xc0a8ff]));
pub const GREEN: Coat = Coat::Matt(ramp([0x20503c, 0x2c7440, 0x40984c, 0x58b454, 0xa0e080]));
pub const SLATE: Coat = Coat::Matt(ramp([0x2e2a4c, 0x44406a, 0x5c5884, 0x746f9c, 0x9c98c0]));
/// Weathered copper, kept well darker than the ghost's mint.
pub const VERDIGRIS: Coat = Coat::Matt(ramp([0x1c4c58, 0x287470, 0x389c84, 0x50b490, 0x98d8ac]));
/// Browner than the army's red.
pub const REDSTONE: Coat = Coat::Matt(ramp([0x5c3048, 0x904c50, 0xcc8058, 0xe8a874, 0xfcd4a0]));
/// Gold that stays bright in the shade.
pub const BULLION: Coat = Coat::Matt(ramp([0xb87828, 0xe0a434, 0xffd24a, 0xffe888, 0xfffae0]));

/// Whatever has one of these colours is a lamp, and blooms.
pub const LIGHTS: [Paint; 5] = ramp([0xffe07c, 0xfffce8, 0xff78dc, 0x78c0ff, 0xffac3c]);
pub const WARM: Coat = Coat::Lit(LIGHTS[0]);
pub const DAZZLE: Coat = Coat::Lit(LIGHTS[1]);
pub const PINK_NEON: Coat = Coat::Lit(LIGHTS[2]);
pub const BLUE_NEON: Coat = Coat::Lit(LIGHTS[3]);
pub const EMBERS: Coat = Coat::Lit(LIGHTS[4]);

/// Haze has no outline, which suits bulbs and wires.
pub const BULB: Coat = Coat::Haze(|_, _| Some(LIGHTS[0]));
pub const SPARK: Coat = Coat::Haze(|_, _| Some(LIGHTS[1]));
pub const PINK_BULB: Coat = Coat::Haze(|_, _| Some(LIGHTS[2]));
pub const BLUE_BULB: Coat = Coat::Haze(|_, _| Some(LIGHTS[3]));
pub const WIRE: Coat = Coat::Haze(|_, _| Some(rgb(0xc4bce4)));
pub const GOLD_WIRE: Coat = Coat::Haze(|_, _| Some(rgb(0xe8b440)));
pub const BLINKER: Coat =
    Coat::Haze(|_, phase| Some(if phase < 0.5 { LIGHTS[1] } else { rgb(0xc98f2e) }));
pub const VAPOUR: Coat =
    Coat::Haze(|at, _| Some(faded(rgb(if at.z > 0.0 { 0xf4f0ff } else { 0xb4aad6 }), 0.8)));

pub const PAVING: Coat =
    Coat::Pattern(|at, _| SLATE.dimmed_if(band(at.x, 11.3) < 0.12 || band(at.y, 11.3) < 0.12));
pub const CHEVRONS: Coat =
    Coat::Pattern(|at, _| if band(at.x - at.y + at.z, 9.0) < 0.5 { GILT } else { IRON });
pub const ASHLAR: Coat = Coat::Pattern(|at, _| coursed(LIMESTONE, at, 4.62));
/// The inside of a broken building: floors, and a few fires between them.
pub const GUTTED: Coat = Coat::Pattern(|at, _| match mottle(at.xy() / 2.5 + at.z / 3.0, 9) {
    0.88.. => EMBERS,
    _ if band(at.z, 8.0) < 0.2 => SLATE,
    _ => IRON,
});

/// How far a point is from the middle of its wall, on anything square that stands on the origin.
pub fn along(at: Vec3) -> f32 {
    if at.x.abs() > at.y.abs() { -at.y } else { at.x }
}

/// The same for anything round, with its girth cut into `bays`. The middle of one faces the eye.
pub fn round(at: Vec3, bays: f32) -> f32 {
    let girth = std::f32::consts::TAU * at.xy().length();
    repeated((bearing(at.xy()) - 0.125) * girth, girth / bays)
}

/// The distance to the nearest multiple of `pitch`, with its sign.
pub fn repeated(along: f32, pitch: f32) -> f32 {
    along - (along / pitch).round() * pitch
}

/// Whether a place, counted from the middle of its sill, is in a pointed arch.
pub fn is_arch(across: f32, up: f32, half_width: f32, height: f32) -> bool {
    let narrowing = ((height - up) / (1.6 * half_width)).clamp(0.0, 1.0).sqrt();
    up > 0.0 && across.abs() < half_width * narrowing
}

/// The same for an arch with a round head.
pub fn is_round_arch(across: f32, up: f32, half_width: f32, height: f32) -> bool {
    up > 0.0 && Vec2::new(across, (up - height + half_width).max(0.0)).length() < half_width
}

/// Blocks of stone in courses `height` deep, a few of them darker.
pub fn coursed(stone: Coat, at: Vec3, height: f32) -> Coat {
    let course = (at.z / height).floor();
    let block = (along(at) / (1.8 * height) + course / 2.0).floor();
    let is_dark = chance(&[course as i32, block as i32]) < 0.1;
    let is_joint = band(at.z, height) * height < 1.15;
    shaded(
        stone,
        if is_joint {
            0.55
        } else if is_dark {
            0.35
        } else {
            0.0
        },
    )
}

/// `coat`, this `share` of a tone darker.
pub fn shaded(coat: Coat, share: f32) -> Coat {
    let Coat::Matt(tones) = coat else { return coat };
    Coat::Matt(std::array::from_fn(|tone| mix(tones[tone], tones[tone.saturating_sub(1)], share)))
}

/// The letter of a drawing at `place`, counted in letters rightwards and upwards from its middle.
pub fn letter(drawing: &[&str], place: Vec2) -> Option<u8> {
    let column = (place.x + drawing[0].len() as f32 / 2.0).floor() as i32;
    let row = (drawing.len() as f32 / 2.0 - place.y).floor() as i32;
    let line = drawing.get(usize::try_from(row).ok()?)?.as_bytes();
    line.get(usize::try_from(column).ok()?).copied().filter(|&letter| letter != b' ')
}

/// Where a point falls on the screen, in pixels rightwards and upwards from the origin.
pub fn on_screen(at: Vec3) -> Vec2 {
    let half = std::f32::consts::FRAC_1_SQRT_2;
    Vec2::new(half * (at.x - at.y), 0.866 * at.z - half / 2.0 * (at.x + at.y))
}
