//! What a titan's weight does to the ground. It is painted into the heap, and so stays.

use std::f32::consts::TAU;

use glam::Vec2;

use super::crash::{ground_under, in_dots};
use super::debris::is_water;
use super::heap::Heap;
use crate::rules::dice::Dice;
use crate::rules::sim::state::Ground;
use crate::rules::units::Point;
use crate::view::art::{Color, Rect};

const DEPTHS: Color = Color(0x18_10_24);
const HOLLOW: Color = Color(0x8c_80_98);
/// In dots: the radius of a heel, and the length of a toe.
const HEEL: f32 = 8.0;
const TOE: f32 = 11.0;
/// The cracks round one print, and the dots that one goes straight before it kinks.
const CRACKS: u8 = 7;
const STRAIGHT: u8 = 4;

/// A three-toed print, with cracks that run out from it.
pub(super) fn tread(heap: &mut Heap, ground: &Ground, foot: Point, facing: Vec2, dice: &mut Dice) {
    let middle = in_dots(foot).truncate();
    let mut dots = Vec::new();
    for crack in 0..CRACKS {
        let angle = (f32::from(crack) + dice.range(0.0, 0.8)) * TAU / f32::from(CRACKS);
        let way = Vec2::from_angle(angle);
        let kinks = dice.between(3, 8);
        run(&mut dots, middle + way * HEEL, way, kinks, dice);
    }
    let mut sole = disc(middle, HEEL);
    for toe in [-0.65, 0.0, 0.65].map(|angle| facing.rotate(Vec2::from_angle(angle))) {
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            sole.extend(disc(middle + toe * (HEEL + TOE * share), 4.0 - 2.5 * share));
        }
    }
    // The light catches the near lip of a hole, and its far wall is in shadow.
    let coats = [
        (&dots, 1.0, Color::WHITE),
        (&sole, 2.0, Color::WHITE),
        (&dots, 0.0, DEPTHS),
        (&sole, -1.0, DEPTHS),
        (&sole, 1.0, HOLLOW),
    ];
    for (places, down, color) in coats {
        for place in places.iter().map(|&place| place + down) {
            if is_bare(ground, place) {
                heap.stain(place, color);
            }
        }
    }
}

/// A crooked line, which thins as it goes and may fork.
fn run(dots: &mut Vec<Vec2>, mut at: Vec2, way: Vec2, kinks: i32, dice: &mut Dice) {
    for left in (0..kinks).rev() {
        let bent = way.rotate(Vec2::from_angle(dice.range(-0.8, 0.8)));
        for _ in 0..2 * STRAIGHT {
            at += bent / 2.0;
            dots.push(at);
            dots.extend((left >= 2).then_some(at - 0.9));
        }
        if left >= 2 && dice.chance(0.25) {
            run(dots, at, (way + bent.perp()).normalize_or(way), 2, dice);
        }
    }
}

/// Two places to a dot, since a dot is two pixels wide.
fn disc(middle: Vec2, radius: f32) -> Vec<Vec2> {
    let reach = (2.0 * radius) as i32;
    let square = Rect::new(-reach, -reach, 2 * reach + 1, 2 * reach + 1).places();
    let offsets = square.map(|offset| offset.as_vec2() / 2.0);
    offsets.filter(|offset| offset.length() <= radius).map(|offset| middle + offset).collect()
}

/// Whether it is dry land that was never built on.
fn is_bare(ground: &Ground, place: Vec2) -> bool {
    let at = ground_under(place.extend(0.0));
    ground.building_at(at.tile()).is_none() && !is_water(ground, at)
}
