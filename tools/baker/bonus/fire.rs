//! Fire that streams off something fast: a comet's tail, and the wake of the diving ghost.

use std::f32::consts::TAU;

use glam::Vec2;

use super::paint;
use crate::recipe::{Layout, Recipe};
use crate::studio::color::{hex, pixel};

const FRAMES: u32 = 8;

/// The colour and opacity of each band, from the coolest to the hottest.
type Bands = [(u32, f32); 4];
const HOT: Bands = [(0xc4_1f_2e, 0.7), (0xff_3b_30, 1.0), (0xff_8a_1e, 1.0), (0xff_e9_c0, 1.0)];
const COLD: Bands = [(0x3f_8c_ff, 0.25), (0x3f_8c_ff, 0.6), (0x5c_ee_ff, 0.85), (0xff_ff_ff, 1.0)];

pub fn recipes() -> Vec<Recipe> {
    vec![
        sheet("bonus/comet", [36, 118], [18, 18], HOT, comet),
        sheet("bonus/wake", [112, 136], [56, 92], COLD, wake),
    ]
}

/// `heat` is given a point and the phase of the loop, and is above 0 where there is fire.
fn sheet(
    name: &str,
    frame: [u32; 2],
    anchor: [i32; 2],
    bands: Bands,
    heat: fn(Vec2, f32) -> f32,
) -> Recipe {
    let layout = Layout { frame, anchor, columns: FRAMES, rows: 1 };
    Recipe::new(name, layout, move |column, _| {
        paint(layout, |point| {
            let heat = heat(point, column as f32 / FRAMES as f32);
            let (color, opacity) = bands[((heat * 4.0) as usize).min(3)];
            (heat > 0.0).then(|| pixel(hex(color), opacity))
        })
    })
}

/// From -1 to 1: tongues of flame that run along y as the phase goes round.
fn tongues(point: Vec2, phase: f32) -> f32 {
    let run = TAU * (point.y / 46.0 - phase);
    0.5 * libm::sinf(run + 2.5 * libm::sinf(point.x * 0.45)) + 0.5 * libm::sinf(point.x * 0.8 + run)
}

fn comet(point: Vec2, phase: f32) -> f32 {
    let along = (point.y / 72.0).max(0.0);
    let out = Vec2::new(point.x, point.y.min(0.0)).length() / 15.0;
    1.3 * (1.0 - out * out * (1.0 + 2.0 * along) - along) + 0.45 * along * tongues(point, phase)
}

/// A bow wave under the ghost, which frays as it sweeps up either side.
fn wake(point: Vec2, phase: f32) -> f32 {
    let behind = 39.0 - point.y;
    let half_width = 46.0;
    let along = (behind / 105.0).max(0.0);
    let from_nose = Vec2::new(point.x / half_width, (1.0 - behind / 42.0).max(0.0));
    let inside = (1.0 - from_nose.length()) * half_width;
    let across = if inside < 0.0 { -inside / 2.0 } else { inside / (7.0 + 30.0 * along) };
    let flicker = tongues(Vec2::new(point.x, behind), phase);
    1.1 - across - 1.25 * along + (0.12 + 0.4 * along) * flicker
}
