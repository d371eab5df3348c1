//! It draws a wake while the button is held. If that closes into a loop in time, a cyclone rises
//! there, lifts the greatest buildings in it whole, wrecks the rest, and throws those all round.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::f32::consts::PI;

use super::attempt::{Attempt, is_loose, standing_within, weight};
use crate::rules::sim::Event;
use crate::rules::sim::state::{Building, Cyclone, MoveStage, State};
use crate::rules::sim::systems::wrecking;
use crate::rules::units::{Heading, Point, Ticks};

/// It begins only with a building within this many tiles.
const NEAR: f32 = 4.0;
/// Tiles from one place of the wake to the next, and within which it counts as having met itself.
const SPACING: f32 = 0.5;
const MEETS: f32 = 1.3;
/// In tiles: a loop of less is only a turn.
const LEAST_AREA: f32 = 6.0;
/// It also draws in what stands within this many tiles of the wake.
const SUCTION: f32 = 2.0;
/// The least radius of a cyclone, in tiles.
const NARROWEST: f32 = 3.0;
/// From one building's throw to the next's.
const VOLLEY: Ticks = Ticks(7);

pub(super) fn target(state: &State, attempt: &Attempt) -> Option<Building> {
    let near = standing_within(state, state.monsters[attempt.seat].at, NEAR);
    near.into_iter().find(|&it| is_loose(it))
}

pub(super) fn begin(state: &State, attempt: &Attempt) -> MoveStage {
    MoveStage::Circling(vec![state.monsters[attempt.seat].at])
}

pub(super) fn circle(
    state: &mut State,
    attempt: &Attempt,
    mut wake: Vec<Point>,
) -> Option<MoveStage> {
    let at = state.monsters[attempt.seat].at;
    if wake.last().is_none_or(|last| last.distance(at) >= SPACING) {
        wake.push(at);
        attempt.hold_combo(state);
    }
    let mut ends = (0..wake.len()).filter(|&start| wake[start].distance(at) <= MEETS);
    match ends.find(|&start| area(&wake[start..]) >= LEAST_AREA) {
        Some(start) => Some(MoveStage::Spinning(raise(state, attempt, &wake[start..]))),
        None if attempt.controls.is_held && attempt.share() < 1.0 => {
            Some(MoveStage::Circling(wake))
        }
        None => None,
    }
}

fn raise(state: &mut State, attempt: &Attempt, ring: &[Point]) -> Cyclone {
    let sum = ring.iter().fold(Point::default(), |sum, place| sum + place.0);
    let centre = Point(sum.0 / ring.len() as f32);
    let radius = (area(ring) / PI).sqrt().max(NARROWEST);
    let farthest = ring.iter().map(|place| place.distance(centre)).fold(0.0, f32::max) + SUCTION;
    state.events.push(Event::CycloneRose { at: centre, radius });

    let is_by_the_wake = |at: Point| ring.iter().any(|place| place.distance(at) <= SUCTION);
    let is_caught = |at: Point| encloses(ring, at) || is_by_the_wake(at);
    let mut caught = standing_within(state, centre, farthest);
    caught.retain(|it| is_caught(it.lot.centre()));
    caught.sort_by_key(|&it| Reverse(weight(it)));
    let mut buildings = Vec::new();
    for building in caught {
        if is_loose(building) && buildings.len() < attempt.rules.count.into() {
            attempt.lift(state, building);
            buildings.push(building);
        } else {
            attempt.strike(state, building, Heading::nearest(centre - building.lot.centre()));
        }
    }
    let covers = |at: Point, _| at.distance(centre) <= farthest && is_caught(at);
    let hits = attempt.rules.hits;
    let by = attempt.culprit();
    wrecking::damage_area(state, attempt.setup, by, hits, &mut BTreeSet::new(), covers);
    Cyclone { centre, radius, buildings }
}

/// Each building leaves the way that it was going, so that they come down all round.
pub(super) fn spin(
    state: &mut State,
    attempt: &Attempt,
    mut cyclone: Cyclone,
) -> Option<MoveStage> {
    attempt.hold_combo(state);
    if attempt.age >= Cyclone::RISING && attempt.age.0.is_multiple_of(VOLLEY.0) {
        let building = cyclone.buildings.pop()?;
        let bearing = cyclone.bearing(building, attempt.age);
        let from = cyclone.centre + bearing * cyclone.radius;
        attempt.throw(state, building, from, from + bearing.perp() * attempt.rules.reach);
    }
    Some(MoveStage::Spinning(cyclone))
}

/// Each side of a ring, the one that closes it too.
fn sides(ring: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

fn area(ring: &[Point]) -> f32 {
    let twice: f32 = sides(ring).map(|(from, to)| (from - ring[0]).perp_dot(to - ring[0])).sum();
    twice.abs() / 2.0
}

/// A line east from a place inside crosses the ring an odd number of times.
fn encloses(ring: &[Point], place: Point) -> bool {
    let is_crossed = |&(from, to): &(Point, Point)| {
        let [from, to] = [from - place, to - place];
        (from.y > 0.0) != (to.y > 0.0) && (from.perp_dot(to) > 0.0) == (to.y > from.y)
    };
    sides(ring).filter(is_crossed).count() % 2 == 1
}
