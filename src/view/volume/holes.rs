//! The picture of a building that still stands, though part of it is gone.
//!
//! Wherever its surface is still there, this is its own sprite. Only in a hole is the line of sight
//! followed on into the rooms.

use glam::{IVec2, IVec3};

use super::cutting::Bite;
use super::face::{Face, dot_under};
use super::solid::{REACH, Solid};
use super::whole::{Finish, Volume};
use crate::view::art::{Bitmap, Color, Frame};

/// Windows go dark, and walls crack, within this many radii of a bite.
const SCARRED: f32 = 1.9;
const OPAQUE: u32 = 0xff << 24;

/// `left` is what the `bites` have left. Round them the sprite gives way to the darker of `scars`.
pub(crate) fn with_holes(
    volume: &Volume,
    left: &Solid,
    bites: &[Bite],
    scars: Frame,
    inside: Finish,
) -> Bitmap {
    picture(volume, left, inside, |pixel, dot, own| {
        let nearness = |bite: &Bite| (dot - bite.centre).as_vec3().length() / bite.radius;
        let nearest = bites.iter().map(nearness).fold(SCARRED, f32::min);
        if nearest >= SCARRED {
            return own;
        }
        let scar = scars.pixel(pixel.x, pixel.y);
        let is_darker = scar >= OPAQUE && Color(scar).brightness() < own.brightness();
        let soot = (SCARRED - nearest) * 60.0;
        (if is_darker { Color(scar) } else { own }).mix(Color::INK, soot as u8)
    })
}

/// With all taken off above this many dots.
pub(crate) fn ground_floor(volume: &Volume, height: i32) -> Bitmap {
    let left = volume.solid.layers(0..height);
    picture(volume, &left, Finish::Dark, |_, _, own| own)
}

fn picture(
    volume: &Volume,
    left: &Solid,
    inside: Finish,
    weathered: impl Fn(IVec2, IVec3, Color) -> Color,
) -> Bitmap {
    let top = left.bounds()[1].z;
    let is_kept = |dot: IVec3| left.has(dot) || !volume.solid.has(dot) && dot.z < top;
    let paint = |(pixel, own): (IVec2, u32)| {
        let Some(front) = volume.front(pixel) else {
            // An outline goes with what it was drawn round, and a shadow stays.
            let sides = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|by| pixel + by);
            let is_gone =
                |&side: &IVec2| volume.front(side).is_some_and(|it| !is_kept(dot_under(side, it)));
            return if own != 0 && sides.iter().any(is_gone) { 0 } else { own };
        };
        let dot = dot_under(pixel, front);
        if is_kept(dot) {
            return own & OPAQUE | weathered(pixel, dot, Color(own & !OPAQUE)).0 & !OPAQUE;
        }
        let depths = (2 * pixel.y + 1).max(-2 * REACH)..front.min(2 * (pixel.y + top) + 1);
        let met = depths.rev().find(|&depth| left.has(dot_under(pixel, depth)));
        met.map_or(0, |depth| {
            let dot = dot_under(pixel, depth);
            let side = if dot.x - dot.y == pixel.x { Face::East } else { Face::South };
            let is_open = |face: Face| !left.has(dot + face.normal());
            let face = if is_open(Face::Top) && (depth & 1 == 1 || !is_open(side)) {
                Face::Top
            } else {
                side
            };
            let gloom =
                if left.has(dot + IVec3::new(0, 0, 9)) { (4 * (front - depth)).min(90) } else { 0 };
            OPAQUE | inside.on(volume.color(dot, face), dot, face).mix(Color::INK, gloom as u8).0
        })
    };
    Bitmap::of_pixels(volume.sprite.bounds, volume.sprite.places().map(paint).collect())
}
