//! The logo: POLTE in dripping ectoplasm and REX in clawed gold, on an arch.

use glam::{Vec2, vec2};
use image::RgbaImage;

use super::lettering::{E, L, Letter, O, P, R, T, X};
use crate::cast::easel::cell::Cell;
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{
    ECTOPLASM, GOLD, INK, MINT, PANEL, Paint, VIOLET, WHITE, pick, ramp,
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
const AMBER: [Paint; 7] =
    ramp([0x7a3f3a, 0xb8702a, 0xe8a032, 0xffd24a, 0xffe68a, 0xfff4d6, 0xffffff]);

pub fn paint(cell: Cell) -> RgbaImage {
    let face = cell.paint(|point| face(in_word(point))).outlined(INK);
    let thick = [VIOLET, VIOLET, PANEL, PANEL]
        .into_iter()
        .fold(face, |picture, side| picture.fringed(&[(0, -1)], side));
    thick.boxed(INK).outlined(INK).outlined(ECTOPLASM[3]).haloed(MINT, &[0.35, 0.2, 0.1, 0.05])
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
        let (top, tip) = (vec2(x, 58.0), vec2(x, 60.0 + length));
        let along = closest_share(point, top, tip);
        point.distance(top.lerp(tip, along)) < 4.0 - 9.0 * along + 7.6 * along * along
    };
    (any_letter(point, Letter::covers) || DRIPS.iter().any(in_drip)) && !is_slashed(point)
}

/// Three claw marks rake across the last letters.
fn is_slashed(point: Vec2) -> bool {
    [0.0, 1.0, 2.0].into_iter().any(|claw| {
        let start = vec2(222.0, -4.0) + vec2(11.0, 1.0) * claw;
        let end = start + vec2(-34.0, 52.0);
        let along = closest_share(point, start, end);
        point.distance(start.lerp(end, along)) < 1.2 * wave(along / 2.0)
    })
}

fn face(point: Vec2) -> Option<Paint> {
    if !is_solid(point) {
        let is_pupil = PUPILS.iter().any(|pupil| pupil.distance(point) < 2.3);
        return any_letter(point, Letter::is_hole).then_some(if is_pupil { GOLD } else { INK });
    }
    let ramp = if point.x < REX_STARTS { &ECTOPLASM } else { &AMBER };
    let is_open = |dx, dy| !is_solid(point + vec2(dx, dy));
    let swirl = 9.0 * mottle(point / vec2(9.0, 16.0), 2) + 0.7 * chequer(point);
    Some(match () {
        () if is_open(0.0, -2.0) => WHITE,
        () if is_open(-1.5, 0.0) => ramp[5],
        () if is_open(0.0, 2.0) || is_open(1.8, 0.0) => ramp[1],
        () => pick(&ramp[2..6], 1.05 - (point.y + swirl) / 68.0),
    })
}
