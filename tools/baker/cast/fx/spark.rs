//! Small bright things: hits, shots and drops of ectoplasm.

use glam::{Vec2, vec2};
use image::RgbaImage;

use crate::cast::easel::cell::Cell;
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{DANGER, ECTOPLASM, INK, MINT, WHITE, pick};
use crate::cast::easel::shape::{bearing, wave, zigzag};

/// How far out `point` is in a star of radius 1 at its tips and `waist` between them.
fn star(point: Vec2, tips: f32, waist: f32) -> f32 {
    point.length() * (1.0 + (1.0 / waist - 1.0) * zigzag(bearing(point) * tips))
}

/// A hit star that hollows out, leaving its tips to fly off.
pub fn impact(cell: Cell) -> RgbaImage {
    let (radius, hollow) =
        [(12.0, 0.0), (16.0, 0.0), (17.0, 5.5), (17.0, 9.0), (17.5, 12.5)][cell.column as usize];
    let burst = cell.paint(|point| {
        let turned = point.rotate(vec2(0.97, 0.24));
        let long = star(turned, 4.0, 0.24);
        let short = star(turned.rotate(Vec2::splat(0.707)), 4.0, 0.3) * 1.3;
        (long.min(short) < radius && point.length() > hollow).then_some(WHITE)
    });
    burst.haloed(MINT, &[1.0 - 0.7 * cell.progress()])
}

pub fn muzzle(cell: Cell) -> RgbaImage {
    let (radius, hollow) = [(10.5, 0.0), (9.0, 0.0), (10.0, 4.5)][cell.column as usize];
    cell.paint(|point| {
        let heat = 1.0 - star(point, 6.0, 0.55) / radius;
        let cooled = heat * (2.0 - cell.progress());
        (heat > 0.0 && point.length() > hollow).then(|| pick(&DANGER[2..], cooled))
    })
}

pub fn shell(cell: Cell) -> RgbaImage {
    let core = 2.0 + 0.7 * wave(cell.phase());
    let ball = cell.paint(|point| match point.length() {
        out if out < core => Some(WHITE),
        out if out < core + 1.0 => Some(DANGER[3]),
        out => (out < 4.1).then_some(DANGER[2]),
    });
    ball.outlined(INK).haloed(DANGER[2], &[0.45 + 0.2 * wave(cell.phase())])
}

pub fn wisp(cell: Cell) -> RgbaImage {
    let radius = [3.0, 2.6, 2.0, 1.6, 0.8][cell.column as usize];
    cell.paint(|point| {
        let depth = radius - point.length();
        (depth > 0.0).then(|| pick(&ECTOPLASM[4..], depth / 2.6))
    })
}
