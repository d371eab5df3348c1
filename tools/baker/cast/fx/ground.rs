//! What falls to the ground or lies on it: debris, scorch marks, light and shadow.

use glam::{Vec2, vec2};
use image::RgbaImage;

use crate::cast::easel::cell::Cell;
use crate::cast::easel::palette::{INK, WHITE, faded, gray};
use crate::cast::easel::shape::{chequer, inside, mottle, spoke};

const CHUNKS: [&[[f32; 2]]; 6] = [
    &[[-1.5, -1.5], [1.6, -1.2], [1.4, 1.6], [-1.6, 1.3]],
    &[[-2.4, -1.8], [2.8, -0.6], [-0.8, 2.6]],
    &[[-2.6, -1.6], [2.6, -1.6], [2.6, 1.6], [-2.6, 1.6]],
    &[[-3.6, -1.0], [3.6, -1.0], [3.0, 1.1], [-3.6, 1.1]],
    &[[-3.0, -1.5], [-0.5, -3.2], [2.8, -1.8], [3.0, 1.8], [-1.6, 3.0]],
    &[[-3.0, -2.8], [0.2, -2.8], [0.2, -0.4], [3.0, -0.4], [3.0, 2.6], [-3.0, 2.6]],
];

/// How far out `point` is in a circle of this width lying on the ground; 1 at its edge.
fn outness(point: Vec2, width: f32) -> f32 {
    (point * vec2(2.0, 4.0)).length() / width
}

pub fn debris(cell: Cell) -> RgbaImage {
    let solid = |point: Vec2| inside(point.rotate(spoke(cell.phase())), CHUNKS[cell.row as usize]);
    cell.paint(|point| {
        solid(point).then(|| match (solid(point - Vec2::Y), solid(point + Vec2::Y)) {
            (false, _) => gray(255),
            (_, false) => gray(64),
            _ => gray(if solid(point + Vec2::X) { 192 } else { 128 }),
        })
    })
}

pub fn scorch(cell: Cell) -> RgbaImage {
    cell.paint(|point| {
        let streak = mottle((point * vec2(1.0, 2.0)).normalize() * 3.5, cell.column as i32);
        let out = outness(point, 22.0 + 24.0 * streak) + 0.04 * chequer(point);
        (out < 1.0).then(|| faded(INK, 0.62 - 0.16 * (out * 3.0).floor()))
    })
}

pub fn glow(cell: Cell) -> RgbaImage {
    const BANDS: f32 = 6.0;
    let width = [24.0, 48.0, 96.0, 144.0][cell.row as usize];
    cell.paint(|point| {
        let band = ((1.0 - outness(point, width)) * BANDS).ceil() / BANDS;
        (band > 0.0).then(|| faded(WHITE, band * (0.25 + 0.75 * band)))
    })
}

pub fn shadow(cell: Cell) -> RgbaImage {
    let width = [6.0, 16.0, 30.0, 44.0][cell.row as usize];
    cell.paint(|point| (outness(point, width) < 1.0).then_some(gray(0)))
}
