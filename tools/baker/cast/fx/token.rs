//! Things that float over the city to be noticed: pickups, the goal's arrow, the crown and dizzy stars.

use glam::{Vec2, vec2};
use image::{RgbaImage, imageops};

use crate::cast::easel::cell::Cell;
use crate::cast::easel::emblem::{emblem, emblem_at};
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{CREAM, GOLD, INK, Paint, WHITE, faded, ramp};
use crate::cast::easel::shape::{bearing, spoke, wave};

/// Each pickup's emblem, and its orb's colours from dark to light.
pub const PICKUPS: [(&str, [Paint; 3]); 4] = [
    ("frenzy", ramp([0x8c2488, 0xe048c0, 0xffa8ec])),
    ("swift", ramp([0x2c7c38, 0x5cc848, 0xc8f890])),
    ("ward", ramp([0x2840a8, 0x3f8cff, 0xa8dcff])),
    ("feast", ramp([0xa87020, 0xffd24a, 0xfff4b0])),
];

/// An orb with a gleam running round its rim.
pub fn pickup(cell: Cell) -> RgbaImage {
    let (name, [dark, middle, light]) = PICKUPS[cell.row as usize];
    let orb = cell.paint(|point| match (point - 0.5).length() {
        8.6.. => None,
        7.3.. if (bearing(point) - cell.phase()).rem_euclid(1.0) < 0.2 => Some(WHITE),
        7.3.. => Some(light),
        _ => Some(if point.distance(vec2(-1.5, -2.0)) < 7.0 { middle } else { dark }),
    });
    let pulse = 0.12 * wave(cell.phase());
    let mut orb = orb.outlined(INK).haloed(middle, &[0.5 + pulse, 0.2 + pulse]);
    imageops::overlay(&mut orb, &emblem(cell, name), 0, 0);
    orb
}

pub fn goal(cell: Cell) -> RgbaImage {
    emblem_at(cell, "goal", vec2(0.0, -8.0 - (1.5 * wave(cell.phase())).round()))
}

/// It turns by one point in a loop. The near side hides the far.
pub fn crown(cell: Cell) -> RgbaImage {
    const RADII: Vec2 = vec2(10.0, 3.0);
    const POINTS: f32 = 6.0;
    let [shade, gold, gleam] = PICKUPS[3].1;
    let [_, ruby, _] = ramp([0x8c2440, 0xe83858, 0xffa8b8]);
    let crown = cell.paint(|point| {
        let across = (point.x - 0.5) / RADII.x;
        let depth = (1.0 - across * across).sqrt();
        [depth, -depth].into_iter().find_map(|near| {
            let from_tip =
                (POINTS * bearing(vec2(across, near)) + cell.phase()).rem_euclid(1.0) - 0.5;
            let up = RADII.y * (near - 1.0) - point.y;
            (0.0..14.0 - 15.0 * from_tip.abs()).contains(&up).then(|| match up {
                _ if near < 0.0 => shade,
                2.0..5.0 if from_tip.abs() < 0.17 => ruby,
                ..1.0 => shade,
                _ if up > 11.0 || (-0.65..-0.35).contains(&across) => gleam,
                _ => gold,
            })
        })
    });
    crown.outlined(INK).haloed(gold, &[0.35])
}

/// Three stars chase each other round, and the far ones are smaller.
pub fn stars(cell: Cell) -> RgbaImage {
    const RADII: Vec2 = vec2(13.0, 5.0);
    let mut ring = cell.paint(|point| {
        let trail = (3.0 * bearing(point / RADII) - cell.phase()).rem_euclid(1.0);
        (((point / RADII).length() - 1.0).abs() < 0.1).then_some(faded(GOLD, trail))
    });
    for star in 0..3 {
        let place = (spoke((star as f32 + cell.phase()) / 3.0) * RADII).round();
        let name = if place.y < -1.0 { "far-star" } else { "near-star" };
        imageops::overlay(&mut ring, &emblem_at(cell, name, place), 0, 0);
    }
    ring
}

/// A four-pointed sparkle that swells and dies away.
pub fn glint(cell: Cell) -> RgbaImage {
    let reach = [0.5, 1.5, 3.5, 5.5, 3.5, 2.5, 1.5, 0.5][cell.column as usize];
    cell.paint(|point| {
        let out = (point - 0.5).abs();
        let left = reach - out.max_element() - 3.0 * out.min_element();
        (left > 0.0).then(|| faded(CREAM, (0.3 + 0.16 * left).min(0.95)))
    })
}
