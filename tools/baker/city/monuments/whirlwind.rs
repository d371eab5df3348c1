//! The tornado of sand that was shut in the pyramid.

use glam::{Vec2, vec2};
use image::{RgbaImage, imageops};

use crate::cast::easel::cell::Cell;
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{Paint, faded, pick, ramp};
use crate::cast::easel::shape::{bearing, spoke, wave};
use crate::studio::color::chance;

const SAND: [Paint; 6] = ramp([0x5c4060, 0x8c6470, 0xb88c78, 0xe0b884, 0xf8dca0, 0xfff4d6]);
const RINGS: i32 = 17;
const HEIGHT: f32 = 98.0;
/// A level circle is this much flatter on the screen.
const SQUASH: Vec2 = vec2(1.0, 0.36);

/// The middle and radius of the funnel, a `share` of the way up.
fn section(share: f32, phase: f32) -> (Vec2, f32) {
    let snake = 6.0 * wave(0.9 * share - phase) * (1.2 - 0.7 * share) * (4.0 * share).min(1.0);
    (vec2(snake, -2.0 - HEIGHT * share), 4.0 + 9.0 * share + 16.0 * share * share)
}

fn funnel(point: Vec2, phase: f32) -> Option<Paint> {
    (0..RINGS).rev().find_map(|ring| {
        let (middle, radius) = section(ring as f32 / (RINGS - 1) as f32, phase);
        let lag = chance(&[ring]);
        let radius = radius + 1.3 * wave(2.0 * phase + lag);
        let own = (point - middle) / radius;
        let mouth = (own / SQUASH).length();
        if ring == RINGS - 1 && mouth < 1.0 {
            let swirl = wave(2.0 * bearing(own / SQUASH) + 1.6 * mouth + 2.0 * phase);
            return Some(pick(&SAND, mouth * mouth * 0.85 + 0.16 * swirl));
        }
        let below = (own.y - SQUASH.y * (1.0 - own.x * own.x).max(0.0).sqrt()) * radius;
        let depth = 7.5 * (1.0 - own.x * own.x * own.x * own.x);
        if own.x.abs() > 1.0 || !(-2.0..depth).contains(&below) {
            return None;
        }
        let gust = wave(libm::asinf(own.x) / 4.0 - 2.0 * phase + lag + below / 22.0);
        Some(pick(&SAND, 0.7 - 0.24 * own.x - 0.035 * below + 0.2 * gust))
    })
}

/// Stones in orbit, on the near side or the far one.
fn stones(point: Vec2, phase: f32, is_near: bool) -> Option<Paint> {
    (0..16).find_map(|stone| {
        let luck = |key| chance(&[stone, key]);
        let (middle, radius) = section(0.9 * luck(0), phase);
        let way = spoke(luck(1) - phase);
        let offset = point - middle - way * SQUASH * (radius + 5.0 + 6.0 * luck(2));
        let is_hit = offset.abs().max_element() < 0.6 + 1.2 * luck(3) && (way.y > 0.0) == is_near;
        is_hit.then_some(SAND[if offset.y < 0.0 { 4 } else { 2 }])
    })
}

/// The dust that boils round its foot.
fn skirt(point: Vec2, phase: f32) -> Option<Paint> {
    (0..7).find_map(|puff| {
        let way = spoke((puff as f32 - 2.0 * phase) / 7.0);
        let own = (point - way * SQUASH * 13.0 + Vec2::Y * 2.0) / vec2(7.0, 3.6 + way.y);
        (own.length() < 1.0).then(|| faded(pick(&SAND[3..], 0.5 - 0.3 * (own.x + own.y)), 0.7))
    })
}

/// Streaks of wind that wrap round the front of the funnel.
fn gusts(point: Vec2, phase: f32) -> Option<Paint> {
    (1..6).find_map(|gust| {
        let (middle, radius) = section(gust as f32 / 6.5, phase);
        let own = (point - middle) / SQUASH;
        let behind = (bearing(own) + phase + 0.37 * gust as f32).fract();
        let is_seen = own.y > 0.0 || own.x.abs() > radius;
        let is_on = (own.length() - radius - 7.0).abs() < 2.0 - 3.0 * behind && behind < 0.45;
        (is_seen && is_on).then_some(faded(SAND[5], 0.85))
    })
}

pub fn whirlwind(cell: Cell) -> RgbaImage {
    let phase = cell.phase();
    let solids = cell.paint(|point| {
        stones(point, phase, true)
            .or_else(|| funnel(point, phase))
            .or_else(|| stones(point, phase, false))
    });
    let mut picture = solids.outlined(SAND[0]);
    let air = cell.paint(|point| skirt(point, phase).or_else(|| gusts(point, phase)));
    imageops::overlay(&mut picture, &air, 0, 0);
    picture
}
