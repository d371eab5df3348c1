//! What the ghost falls past: a ringed planet, and banks of cloud.

use glam::{Vec2, vec2};
use image::Rgba;

use super::paint;
use crate::recipe::{Layout, Recipe};
use crate::studio::color::{chance, hex, pixel};

const PLANET_RADIUS: f32 = 30.0;
/// Both ramps run from dark to light.
const PLANET: [u32; 5] = [0x1e_1a_48, 0x34_2c_74, 0x50_44_a0, 0x74_68_c4, 0xa4_9c_e4];
const CLOUD: [u32; 4] = [0x8e_58_96, 0x50_3c_84, 0x64_4c_98, 0x86_6e_b4];
const BILLOWS: i32 = 17;

pub fn recipes() -> Vec<Recipe> {
    let sphere = Layout { frame: [132, 68], anchor: [66, 34], columns: 1, rows: 1 };
    let bank = Layout { frame: [280, 96], anchor: [140, 64], columns: 4, rows: 1 };
    vec![
        Recipe::new("bonus/planet", sphere, move |_, _| paint(sphere, planet)),
        Recipe::new("bonus/cloud", bank, move |shape, _| paint(bank, |at| cloud(at, shape as i32))),
    ]
}

/// -1 or 1 in a chequer of pixels, which softens the edge between two tones.
fn dither(point: Vec2) -> f32 {
    1.0 - 2.0 * (point.floor().element_sum() as i32).rem_euclid(2) as f32
}

fn planet(point: Vec2) -> Option<Rgba<u8>> {
    let tilted = vec2(0.955, 0.296).rotate(point) / PLANET_RADIUS;
    let is_globe = tilted.length() < 1.0;
    let ring = match (tilted / vec2(1.0, 0.24)).length() {
        1.35..1.7 => Some(0x8d_82_c4),
        1.78..2.1 => Some(0x5c_50_9c),
        _ => None,
    };
    let globe = is_globe.then(|| {
        let light = 4.6 - 2.7 * tilted.distance(vec2(-0.3, -0.55)) + 0.12 * dither(point);
        let belt = libm::sinf(11.0 * (tilted.y + 0.2 * tilted.x * tilted.x));
        PLANET[((light + 0.4 * belt) as usize).min(4)]
    });
    let nearest = if tilted.y > 0.0 { ring.or(globe) } else { globe.or(ring) };
    nearest.map(|color| pixel(hex(color), 1.0))
}

/// Billows piled from back to front, each moonlit on top; the sunset tints the flat base.
fn cloud(point: Vec2, shape: i32) -> Option<Rgba<u8>> {
    let billow = |index: i32| {
        let across = 2.0 * (index as f32 * 0.618).fract() - 1.0;
        let front = index as f32 / BILLOWS as f32;
        let radius = (30.0 - 17.0 * across.abs()) * (0.7 + 0.4 * chance(&[shape, index]));
        let centre =
            vec2(across * (108.0 - 12.0 * shape as f32), 16.0 - radius * (1.3 - 1.2 * front));
        let within = (point - centre) / vec2(1.35 * radius, radius);
        (within.length() < 1.0).then_some(within)
    };
    if point.y >= 20.0 {
        return None;
    }
    let within = (0..BILLOWS).rev().find_map(billow)?;
    let tone = match within.distance(vec2(0.12, 0.3)) + 0.02 * dither(point) {
        _ if point.y + dither(point) + 3.0 * within.x * within.x > 16.0 => 0,
        1.08.. => 3,
        0.72.. => 2,
        _ => 1,
    };
    Some(pixel(hex(CLOUD[tone]), 1.0))
}
