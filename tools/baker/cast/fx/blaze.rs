//! The flames of a burning building: a steady bed, and tongues that rise from it and tear away.

use glam::{Vec2, vec2};
use image::RgbaImage;

use crate::cast::easel::cell::Cell;
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{FLAME, Paint, faded, pick, rgb};
use crate::cast::easel::shape::wave;
use crate::studio::color::chance;

/// Each row's width and height.
const SIZES: [Vec2; 3] = [vec2(20.0, 30.0), vec2(30.0, 46.0), vec2(42.0, 64.0)];
/// From the edge to the core.
const HEAT: [Paint; 6] = [rgb(0xe88c28), FLAME[1], FLAME[2], FLAME[3], FLAME[3], FLAME[4]];

/// How deep `place` is in a drop of flame with its point upwards: 1 at its heart, 0 at its edge.
fn lick(place: Vec2, heart: Vec2, radius: f32, length: f32) -> f32 {
    let offset = place - heart;
    let up = offset.y / length;
    if up < 0.0 {
        1.0 - (offset / vec2(radius, 0.3 * radius)).length()
    } else {
        (1.0 - up * up.sqrt()) * (1.0 - 0.3 * up).max(0.0) - offset.x.abs() / radius
    }
}

/// `place` runs from -1 to 1 across the fire, and from 0 to 1 up it.
fn heat(place: Vec2, phase: f32, tongues: i32) -> f32 {
    let writhe = 0.17 * place.y.max(0.0).sqrt() * wave(1.8 * place.y - phase + 0.35 * place.x);
    let place = place + Vec2::X * writhe;
    let bed = lick(place, vec2(0.0, 0.14), 0.6, 0.5 + 0.05 * wave(2.0 * phase));
    let licks = (0..tongues).map(|tongue| {
        let foot = 1.3 * (tongue as f32 / (tongues - 1) as f32 - 0.5);
        let age = (phase + 0.41 * tongue as f32).fract();
        let reach = 0.9 - 0.66 * foot.abs();
        let girth = 0.4 - 0.12 * foot.abs();
        // A tongue stretches, and then its tip tears off and burns away as the rest sinks back.
        let stretch = (age / 0.6).min((1.0 - age) / 0.4);
        let rooted = lick(place, vec2(foot, 0.13), girth, reach * (0.58 + 0.4 * stretch));
        let flight = (age + 0.45).fract() / 0.55;
        let size = (1.0 - flight * flight).max(0.01);
        let tip =
            lick(place, vec2(foot * 0.9, reach * (0.76 + 0.3 * flight)), 0.17 * size, 0.17 * size);
        (0.7 * rooted).max(if flight < 1.0 { 0.42 * tip } else { 0.0 })
    });
    // Flames that overlap feed each other a little, which melts them into one.
    licks.map(|own| own.max(0.0)).fold(bed.max(0.0), |all, own| all.max(own) + 0.3 * all.min(own))
}

pub fn blaze(cell: Cell) -> RgbaImage {
    let size = SIZES[cell.row as usize];
    let phase = cell.phase();
    let is_spark = |point: Vec2, spark: i32| {
        let luck = |key| chance(&[spark, key]);
        let age = (phase + luck(0)).fract();
        let across = 0.8 * (luck(1) - 0.5) + 0.08 * wave(age + luck(2));
        point.floor() == (vec2(across, -0.5 - 0.55 * age) * size).floor()
    };
    let flames = cell.paint(|point| {
        let heat = heat(point / size * vec2(2.0, -1.0), phase, 3 + cell.row as i32);
        let spark = || (0..2 + 2 * cell.row as i32).any(|spark| is_spark(point, spark));
        (heat > 0.02).then(|| pick(&HEAT, heat)).or_else(|| spark().then_some(FLAME[3]))
    });
    flames.outlined(faded(FLAME[0], 0.5))
}
