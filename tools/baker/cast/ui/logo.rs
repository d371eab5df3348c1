//! The logo: POLTE in dripping ectoplasm and REX in clawed gold, on an arch.

use glam::{Vec2, vec2};
use image::{RgbaImage, imageops};

use super::lettering::{E, L, Letter, O, P, R, T, X};
use crate::cast::easel::cell::Cell;
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{
    COLD_FIRE, ECTOPLASM, GLOW, GOLD, INK, PANEL, Paint, VIOLET, pick, ramp,
};
use crate::cast::easel::shape::{chequer, closest_share, mottle, wave};

const WORD: [Letter; 8] = [P, O, L, T, E, R, E, X];
/// In the word's space, which starts at the top left of the P.
const WIDTH: f32 = 319.0;
const REX_STARTS: f32 = 191.5;
const PUPILS: [Vec2; 2] = [vec2(55.0, 20.0), vec2(72.0, 20.0)];
/// Each drip's x and length.
const DRIPS: [(f32, f32); 7] = [
    (54.0, 9.0),
    (70.0, 15.0),
    (93.0, 12.0),
    (109.0, 6.0),
    (161.0, 7.0),
    (172.0, 16.0),
    (184.0, 9.0),
];
/// Each flame's x and height.
const FLAMES: [(f32, f32); 9] = [
    (8.0, 17.0),
    (24.0, 23.0),
    (62.0, 27.0),
    (95.0, 19.0),
    (117.0, 25.0),
    (133.0, 16.0),
    (147.0, 22.0),
    (164.0, 17.0),
    (179.0, 12.0),
];
const AMBER: [Paint; 7] =
    ramp([0x7a3f3a, 0xb8702a, 0xe8a032, 0xffd24a, 0xffe68a, 0xfff4d6, 0xffffff]);

pub fn paint(cell: Cell) -> RgbaImage {
    let face = cell.paint(|point| face(in_word(point))).outlined(INK);
    let thick = [VIOLET, VIOLET, PANEL, PANEL]
        .into_iter()
        .fold(face, |picture, side| picture.fringed(&[(0, -1)], side));
    let mut logo = cell.paint(|point| crest(in_word(point)));
    imageops::overlay(&mut logo, &thick.boxed(INK).outlined(INK), 0, 0);
    logo.haloed(GLOW, &[0.75, 0.35, 0.22, 0.12, 0.06])
}

/// The word is tallest at its ends, and its ghostly half wavers.
fn in_word(point: Vec2) -> Vec2 {
    let off_centre = point.x / (WIDTH / 2.0);
    let height = 0.92 + 0.26 * off_centre * off_centre;
    let x = point.x + WIDTH / 2.0;
    let waver = ((REX_STARTS - 20.0 - x) / 40.0).clamp(0.0, 1.0) * wave(point.y / 34.0);
    vec2(x + waver, (point.y + 32.0) / height + 6.0 * (1.0 - 1.0 / height))
}

fn any_letter(point: Vec2, test: impl Fn(&Letter, Vec2) -> bool) -> bool {
    let mut own = point;
    WORD.iter().any(|letter| {
        let is_met = (-6.0..52.0).contains(&own.x) && test(letter, own);
        own.x -= letter.advance;
        is_met
    })
}

fn is_solid(point: Vec2) -> bool {
    let in_drip = |&(x, length): &(f32, f32)| {
        let top = vec2(x, 58.0);
        let tip = vec2(x, 60.0 + length);
        let along = closest_share(point, top, tip);
        point.distance(top.lerp(tip, along)) < 4.8 - 9.6 * along + 7.8 * along * along
    };
    any_letter(point, Letter::covers) || DRIPS.iter().any(in_drip)
}

/// Three claw marks rake across the X.
fn is_slashed(point: Vec2) -> bool {
    [0.0, 1.0, 2.0].into_iter().any(|claw| {
        let start = vec2(282.0, 12.0) + vec2(-1.5, 8.5) * claw;
        let end = start + vec2(32.0, 19.0);
        let along = closest_share(point, start, end);
        point.distance(start.lerp(end, along)) < 1.5 * wave(along / 2.0)
    })
}

/// The monster's crest burns along the top of the word.
fn crest(point: Vec2) -> Option<Paint> {
    let heat = |(index, &(x, height)): (usize, &(f32, f32))| {
        let up = (-point.y - 1.0) / height;
        let middle = x + 0.3 * height * up + 2.6 * up * wave(1.1 * up + 0.37 * index as f32);
        let width = (3.5 + 0.2 * height) * (1.0 - up);
        if (0.0..1.0).contains(&up) { (width - (point.x - middle).abs()) / 6.0 } else { 0.0 }
    };
    let heat = FLAMES.iter().enumerate().map(heat).fold(0.0, f32::max);
    (heat > 0.0).then(|| pick(&COLD_FIRE, heat))
}

fn face(point: Vec2) -> Option<Paint> {
    if !is_solid(point) {
        let is_pupil = PUPILS.iter().any(|pupil| pupil.distance(point) < 2.3);
        return any_letter(point, Letter::is_hole).then_some(if is_pupil { GOLD } else { INK });
    }
    let ramp = if point.x < REX_STARTS { &ECTOPLASM } else { &AMBER };
    let swirl = 9.0 * mottle(point / vec2(9.0, 16.0), 2) + 0.7 * chequer(point);
    let flat = pick(&ramp[2..6], 1.05 - (point.y + swirl) / 68.0);
    Some(bevel(point).map_or(flat, |step| ramp[step]))
}

/// The step of the ramp for a point on an edge or in a claw mark, lit from the top left.
fn bevel(point: Vec2) -> Option<usize> {
    let is_open = |dx, dy| !is_solid(point + vec2(dx, dy));
    let edges = [
        (is_slashed(point), 0),
        (is_open(0.0, -1.4), 6),
        (is_open(-1.0, 0.0) || is_slashed(point - Vec2::Y), 5),
        (is_open(0.0, 1.6) || is_open(1.0, 0.0), 1),
    ];
    edges.into_iter().find_map(|(is_met, step)| is_met.then_some(step))
}
