//! The ghost fence: a crackling sheet of light between two pylons.

use image::{Pixel, Rgba, RgbaImage, imageops};

use super::army::{ARC, HAZARD};
use crate::city::kit::{IRON, STEEL, Scheme, Site};
use crate::city::portrait::{Sitting, standing};
use crate::recipe::{Layout, Recipe};
use crate::studio::chain::Chain;
use crate::studio::color::{chance, hex, pixel};

const FRAMES: u32 = 6;
/// In dots.
const HEIGHT: i32 = 24;

/// The second row is the first in a mirror.
pub fn recipe(scheme: Scheme) -> Recipe {
    let layout = standing(HEIGHT as u32 + 4, FRAMES, 2);
    Recipe::new("special/fence", layout, move |frame, row| {
        let [mut picture, near] = [-12, 12].map(|x| Sitting::of(scheme).draw(&pylon(x), layout));
        veil(&mut picture, layout, frame as i32);
        imageops::overlay(&mut picture, &near, 0, 0);
        if row == 1 { imageops::flip_horizontal(&picture) } else { picture }
    })
}

fn pylon(x: i32) -> Site {
    Site::new()
        .block([x - 2, -2, x + 2, 2], [0, 4], HAZARD)
        .drum([x, 0], [4, HEIGHT], [1.3, 1.0], STEEL)
        .each([9, 14, 19], |site, z| site.drum([x, 0], [z, z + 1], [1.9; 2], IRON))
        .ball([x, 0, HEIGHT + 1], 1.7, ARC)
}

fn veil(picture: &mut RgbaImage, layout: Layout, frame: i32) {
    for (x, y, paint) in picture.enumerate_pixels_mut() {
        let along = x as i32 - layout.anchor[0];
        let up = layout.anchor[1] + along.div_euclid(2) - y as i32;
        if (-11..12).contains(&along) && (0..HEIGHT).contains(&up) {
            paint.blend(&light(along + 12, up, frame));
        }
    }
}

/// Three jagged bolts, over bands of glow that climb.
fn light(along: i32, up: i32, frame: i32) -> Rgba<u8> {
    let from_bolt = |level: i32| {
        let kink =
            |at: i32| if at % 6 == 0 { 0.0 } else { 7.0 * chance(&[frame, level, at]) - 3.5 };
        let share = (along % 4) as f32 / 4.0;
        ((level - up) as f32 + kink(along / 4) * (1.0 - share) + kink(along / 4 + 1) * share).abs()
    };
    match [5, 12, 20].map(from_bolt).into_iter().fold(f32::MAX, f32::min) {
        ..0.6 => pixel(hex(0xece8ff), 1.0),
        ..1.6 => pixel(hex(0x9080ff), 0.75),
        _ => pixel(
            hex(0x6058ff),
            if (up - frame).rem_euclid(FRAMES as i32) < 2 { 0.5 } else { 0.32 },
        ),
    }
}
