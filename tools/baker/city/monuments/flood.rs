//! The water tower's flood, a tile at a time. Every wave repeats once a tile, so that tiles join.

use glam::{Vec2, vec2};
use image::RgbaImage;

use crate::cast::easel::cell::Cell;
use crate::cast::easel::palette::{Paint, faded, pick, ramp};
use crate::cast::easel::shape::spoke;
use crate::studio::color::chance;

const WATER: [Paint; 5] = ramp([0x3468c8, 0x4484dc, 0x60a4f0, 0xa8d4ff, 0xf4faff]);
/// Swirls along a tile's side.
const SWIRLS: i32 = 3;

/// How far a place is from the foam that gathers between swirls, in swirls.
fn clearing(place: Vec2, phase: f32) -> f32 {
    let mut nearest = [f32::MAX; 2];
    for (x, y) in (-2..SWIRLS + 2).flat_map(|x| (-2..SWIRLS + 2).map(move |y| (x, y))) {
        let luck = |key| chance(&[x.rem_euclid(SWIRLS), y.rem_euclid(SWIRLS), key]);
        let home = vec2(x as f32 + 0.7 * luck(0), y as f32 + 0.7 * luck(1));
        let distance = (place * SWIRLS as f32).distance(home + 0.2 * spoke(phase + luck(2)));
        nearest = [nearest[0].min(distance), nearest[1].min(nearest[0].max(distance))];
    }
    nearest[1] - nearest[0]
}

pub fn flood(cell: Cell) -> RgbaImage {
    cell.paint(|point| {
        let place = vec2(point.y / 24.0 + point.x / 48.0, point.y / 24.0 - point.x / 48.0);
        let clear = clearing(place + 0.5, cell.phase());
        let paint = match cell.row {
            0 => faded(pick(&WATER, 1.05 - 1.15 * clear), 0.92),
            _ => faded(pick(&WATER, (0.66 - 1.5 * clear).max(0.3 - 0.2 * clear)), 0.72),
        };
        (place.abs().max_element() < 0.5).then_some(paint)
    })
}
