//! Colours a relief: light cut into four tones, and a line round the shape and along its steps.

use glam::Vec3;
use image::{Rgba, RgbaImage};

use super::color::{Color, INK, hex, pixel};
use super::march::{Relief, Surface};

/// Towards the low sun: tops are brightest, then the walls that face left on the screen.
const TO_SUN: Vec3 = Vec3::new(-0.1, 0.58, 0.81);
/// A jump in depth of more than this many tiles gets a line.
const STEP: f32 = 0.22;
const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// From 0, in shadow, to 3, in full light.
pub fn tone(normal: Vec3) -> usize {
    let light = normal.dot(TO_SUN);
    [-0.25, 0.3, 0.72].iter().filter(|&&edge| light > edge).count()
}

/// `color` in one of the four tones. The dark ones lean to violet.
pub fn toned(color: Color, tone: usize) -> Color {
    const FILTERS: [Color; 4] =
        [hex(0x64_5a_92), hex(0x8f_86_b8), hex(0xd2_ca_e0), hex(0xff_ff_ff)];
    color * FILTERS[tone]
}

pub fn lit(color: Color, normal: Vec3) -> Color {
    toned(color, tone(normal))
}

/// Paints each surface with `paint`, then draws the lines in `outline`.
pub fn shade<M>(
    relief: &Relief<M>,
    outline: Rgba<u8>,
    paint: impl Fn(&Surface<M>) -> Rgba<u8>,
) -> RgbaImage {
    RgbaImage::from_fn(relief.size[0], relief.size[1], |x, y| {
        let x = x as i32;
        let y = y as i32;
        let mut beside = SIDES.iter().filter_map(|(dx, dy)| relief.at(x + dx, y + dy));
        match relief.at(x, y) {
            Some(here) if beside.any(|other| other.nearness - here.nearness > STEP) => {
                darkened(paint(here))
            }
            Some(here) => paint(here),
            None if beside.next().is_some() => outline,
            None => Rgba([0; 4]),
        }
    })
}

fn darkened(Rgba(channels): Rgba<u8>) -> Rgba<u8> {
    let [r, g, b, alpha] = channels.map(|channel| f32::from(channel) / 255.0);
    pixel(Color::new(r, g, b).lerp(INK, 0.6), alpha)
}
