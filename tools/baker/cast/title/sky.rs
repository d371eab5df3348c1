//! The moon and the clouds.

use glam::{Vec2, vec2};
use image::RgbaImage;

use crate::cast::easel::cell::Cell;
use crate::cast::easel::palette::{CREAM, Paint, faded, ramp};
use crate::cast::easel::shape::{chequer, mottle};
use crate::studio::color::chance;

const MOON_RADIUS: f32 = 44.0;
const MOON: [Paint; 4] = ramp([0xc4a8b8, 0xe0c8c0, 0xf2e0c8, 0xfff4d6]);
const CRATERS: [(Vec2, f32); 7] = [
    (vec2(-17.0, -14.0), 8.5),
    (vec2(14.0, 17.0), 10.0),
    (vec2(20.0, -17.0), 5.0),
    (vec2(-19.0, 18.0), 4.5),
    (vec2(1.0, -31.0), 3.5),
    (vec2(-2.0, 3.0), 3.0),
    (vec2(33.0, 1.0), 3.0),
];
const CLOUD: [Paint; 4] = ramp([0xc8769a, 0x8e5896, 0x684a92, 0x9a80bc]);

pub fn moon(cell: Cell) -> RgbaImage {
    cell.paint(|point| {
        let beyond = point.length() - MOON_RADIUS;
        if beyond > 0.0 {
            let ring =
                [(3.0, 0.22), (11.0, 0.1), (24.0, 0.045)].into_iter().find(|ring| beyond < ring.0);
            return ring.map(|(_, opacity)| faded(CREAM, opacity));
        }
        let crater =
            |point: Vec2| CRATERS.iter().any(|&(centre, size)| point.distance(centre) < size);
        let is_night = point.distance(vec2(-7.0, -6.0)) + chequer(point) > MOON_RADIUS;
        let is_sea = mottle(point / 15.0, 4) + 0.025 * chequer(point) > 0.6;
        let shadows = [is_night, is_sea || crater(point), crater(point) && !crater(point - 1.6)];
        Some(MOON[3 - shadows.into_iter().filter(|&is_dark| is_dark).count()])
    })
}

/// Humps on a flat base, moonlit above and rosy from the sunset below.
pub fn cloud(cell: Cell) -> RgbaImage {
    let seed = cell.column as i32;
    let half_width = [66.0, 44.0, 58.0, 32.0][cell.column as usize];
    let is_cloud = |point: Vec2| {
        let in_hump = (-4..=4).any(|hump: i32| {
            let size = (16.0 - 2.2 * hump.abs() as f32) * (0.6 + 0.7 * chance(&[seed, hump]));
            let centre = vec2(hump as f32 * half_width / 5.0, 7.0);
            ((point - centre) / vec2(1.15, 1.0)).length() < size * (0.4 + half_width / 110.0)
        });
        let in_streak = ((point - vec2(12.0, 8.5)) / vec2(0.6 * half_width, 1.6)).length() < 1.0;
        (in_hump && point.y < 8.0) || in_streak
    };
    cell.paint(|point| {
        let depth = point.y + 5.0 * mottle(point / vec2(14.0, 5.0), seed);
        is_cloud(point).then(|| match depth {
            9.0.. => CLOUD[0],
            _ if !is_cloud(point - vec2(1.0, 2.0)) => CLOUD[3],
            5.0.. => CLOUD[1],
            _ => CLOUD[2],
        })
    })
}
