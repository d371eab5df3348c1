//! Flat geometry, waves and noise.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::studio::color::chance;

/// A sine that repeats once a turn.
pub fn wave(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}

/// The unit vector `turns` clockwise from screen right.
pub fn spoke(turns: f32) -> Vec2 {
    Vec2::new(wave(turns + 0.25), wave(turns))
}

/// The inverse of `spoke`, from 0 to 1.
pub fn bearing(point: Vec2) -> f32 {
    (libm::atan2f(point.y, point.x) / TAU + 1.0).fract()
}

/// A zigzag from 0 at whole numbers to 1 half-way between them.
pub fn zigzag(along: f32) -> f32 {
    2.0 * (along - along.round()).abs()
}

/// How far from `from` towards `to` their segment comes closest to `point`, from 0 to 1.
pub fn closest_share(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let run = to - from;
    ((point - from).dot(run) / run.length_squared().max(f32::EPSILON)).clamp(0.0, 1.0)
}

/// Whether `point` is in the polygon with these `corners`.
pub fn inside(point: Vec2, corners: &[[f32; 2]]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|&(&[x0, y0], &[x1, y1])| {
        (y0 > point.y) != (y1 > point.y) && point.x < x0 + (point.y - y0) / (y1 - y0) * (x1 - x0)
    });
    crossed.count() % 2 == 1
}

/// Smooth noise from 0 to 1, with features about 1 apart.
pub fn mottle(point: Vec2, seed: i32) -> f32 {
    let cell = point.floor().as_ivec2();
    let within = point - point.floor();
    let eased = within * within * (3.0 - 2.0 * within);
    let corner = |dx, dy| chance(&[seed, cell.x + dx, cell.y + dy]);
    let row = |dy| corner(0, dy) * (1.0 - eased.x) + corner(1, dy) * eased.x;
    row(0) * (1.0 - eased.y) + row(1) * eased.y
}

/// -1 or 1 in a chequer of pixels, to dither the edge between two tones.
pub fn chequer(point: Vec2) -> f32 {
    let pixel = point.floor().as_ivec2();
    if (pixel.x + pixel.y) % 2 == 0 { 1.0 } else { -1.0 }
}
