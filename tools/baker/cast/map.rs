//! The furniture of the world map.

use glam::{Vec2, vec2};
use image::RgbaImage;

use super::easel::cell::{Cell, Frame};
use super::easel::emblem::emblem;
use super::easel::finish::Finish;
use super::easel::palette::{
    BRASS, CREAM, ECTOPLASM, GOLD, INK, LILAC, MINT, Paint, STEEL, VIOLET, rgb,
};
use super::easel::shape::{bearing, closest_share, wave, zigzag};
use crate::recipe::Recipe;

pub fn recipes() -> Vec<Recipe> {
    vec![
        Frame::new([42, 28], [21, 12]).sheet("map/pad", [3, 1], pad),
        Frame::centred(12, 8).sheet("map/stone", [2, 1], stone),
        Frame::new([20, 26], [3, 24]).sheet("map/flag", [6, 1], flag),
        Frame::centred(15, 15).sheet("map/skull", [1, 1], |cell| emblem(cell, "skull")),
        Frame::centred(13, 13).sheet("map/hard", [1, 1], |cell| emblem(cell, "hard")),
    ]
}

/// The paint at a point of a pad's top, seen from straight above.
type Top = fn(Vec2) -> Option<Paint>;

fn pad(cell: Cell) -> RgbaImage {
    let styles: [(Top, Paint); 3] =
        [(locked, STEEL[1]), (open, rgb(0x8a5a2a)), (beaten, ECTOPLASM[1])];
    let (top, side) = styles[cell.column as usize];
    let top = cell.paint(|point| top(point * vec2(1.0, 2.0)));
    top.fringed(&[(0, -1), (0, -2), (0, -3)], side).outlined(INK)
}

/// A small dull slab, barred with a cross.
fn locked(point: Vec2) -> Option<Paint> {
    match point.length() {
        14.0.. => None,
        11.5.. => Some(STEEL[3]),
        ..9.0 if (point.x.abs() - point.y.abs()).abs() < 2.6 => Some(STEEL[0]),
        _ => Some(STEEL[2]),
    }
}

/// A target.
fn open(point: Vec2) -> Option<Paint> {
    match point.length() {
        16.5.. => None,
        14.0.. => Some(CREAM),
        11.0.. => Some(GOLD),
        8.0.. => Some(BRASS),
        4.5.. => Some(GOLD),
        _ => Some(CREAM),
    }
}

/// Chipped, and stamped with a three-toed footprint.
fn beaten(point: Vec2) -> Option<Paint> {
    let heel = vec2(0.0, 6.0);
    let is_print = [vec2(-9.0, -4.0), vec2(0.0, -10.0), vec2(9.0, -4.0)].into_iter().any(|toe| {
        let along = closest_share(point, heel, toe);
        point.distance(heel.lerp(toe, along)) < 3.6 - 2.6 * along
    });
    match point.length() + (12.0 * zigzag(5.0 * bearing(point) + 0.1) - 9.0).max(0.0) {
        16.5.. => None,
        14.0.. => Some(ECTOPLASM[5]),
        _ => Some(if is_print { ECTOPLASM[0] } else { ECTOPLASM[3] }),
    }
}

fn stone(cell: Cell) -> RgbaImage {
    let (radius, top, side) = [(2.4, LILAC, VIOLET), (3.3, CREAM, BRASS)][cell.column as usize];
    let top = cell.paint(|point| {
        let out = ((point + 0.5) * vec2(1.0, 1.9)).length();
        (out < radius).then_some(top)
    });
    top.fringed(&[(0, -1)], side).outlined(INK)
}

/// The cloth is a sheet ghost flying sideways, with a ragged hem.
fn flag(cell: Cell) -> RgbaImage {
    let flying = cell.paint(|point| {
        let ripple = point.x / 11.0 - cell.phase();
        let cloth = point + vec2(0.0, 15.5 + (0.16 * point.x * wave(ripple)).round());
        let hem = 14.0 - 3.0 * zigzag(cloth.y / 4.0);
        let is_eye = [4.5, 7.5].contains(&cloth.x) && (-2.5..0.5).contains(&cloth.y);
        match point {
            _ if point.distance(vec2(0.5, -21.5)) < 1.2 => Some(GOLD),
            Vec2 { x: 0.0..1.0, y: -21.0..0.0 } => Some(CREAM),
            _ if !(1.0..hem).contains(&cloth.x) || cloth.y.abs() > 4.5 => None,
            _ if is_eye => Some(INK),
            _ => Some(if wave(ripple + 0.25) > 0.45 { ECTOPLASM[3] } else { MINT }),
        }
    });
    flying.outlined(INK)
}
