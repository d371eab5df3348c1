//! Cars keep to the right-hand lane, turn at crossings, queue, and flee the monster.

use super::pedestrians::is_run_over;
use super::turns;
use crate::rules::content::city::{City, Lane};
use crate::rules::sim::state::{Car, State, nearest_monster};
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::{Heading, Point, Portable, Ticks, Tile};

/// From the middle of a street to the middle of a lane, in tiles.
const LANE: f32 = 0.16;
/// How far over its tile a car waits for the next one to clear.
const STOP_LINE: f32 = 0.72;

pub(crate) fn add_car(state: &mut State, setup: &Setup, tile: Tile) {
    let first = state.dice.below(4);
    let lanes = (first..first + 4).map(|turn| Heading::ALL[turn % 4]);
    let ways_in = lanes.filter(|&lane| {
        let is_allowed = !matches!(setup.city.lane(tile), Lane::OneWay(only) if only != lane);
        is_allowed && state.ground.is_road(tile.step(lane.reverse()))
    });
    let Some(lane) = ways_in.min_by_key(|&lane| state.traffic.is_taken(tile, lane)) else { return };
    let id = state.fresh_id();
    let at = lane_end(tile.step(lane.reverse()), lane);

    let mut car = Car {
        id,
        at,
        was: at,
        facing: lane.vector(),
        tile,
        lane,
        exit: lane,
        curve: [at; 3],
        progress: 0.0,
        waited: Ticks(0),
        fleeing: false,
    };
    choose_course(state, setup, &mut car, lane.reverse());
    advance(&mut car, state.dice.range(0.1, STOP_LINE));
    car.was = car.at;
    state.traffic.add(car);
}

/// Returns where it was. The last car takes its index.
pub(crate) fn flatten(state: &mut State, index: usize, by: Option<Seat>) -> Point {
    let Car { at, facing, id, .. } = state.traffic.remove(index);
    state.events.push(Event::CarWrecked { by, at, facing, id, crashed: false });
    at
}

pub(crate) fn drive_cars(state: &mut State, setup: &Setup) {
    let mut due = state.traffic.cars.sweep(turns::may_be_due(state));
    while let Some(index) = due.next(&state.traffic.cars) {
        let mut car = state.traffic.cars[index];
        let Some(span) = turns::turn(state, car.id, car.at) else { continue };
        car.was = car.at;
        watch_out(state, setup, &mut car);
        drive(state, setup, &mut car, span);
        state.traffic.replace(index, car);
        if is_run_over(state, setup, car.at) {
            flatten(state, index, None);
        }
    }
}

/// A driver who first sees the monster ahead turns round on the spot, and flees until it is
/// twice as far away.
fn watch_out(state: &mut State, setup: &Setup, car: &mut Car) {
    let monster = nearest_monster(&state.monsters, car.at);
    let fear = setup.rules().cars.fear * if car.fleeing { 2.0 } else { 1.0 };
    let was_fleeing = std::mem::replace(&mut car.fleeing, monster.distance(car.at) < fear);
    if car.fleeing && !was_fleeing {
        state.events.push(Event::CarAlarmed { at: car.at });
        if car.exit.vector().dot(car.at.towards(monster)) > 0.5 {
            choose_course(state, setup, car, car.exit);
        }
    }
}

fn drive(state: &mut State, setup: &Setup, car: &mut Car, span: Ticks) {
    let rules = &setup.rules().cars;
    let step = if car.fleeing { rules.flee_speed } else { rules.speed } * span.seconds();
    if car.progress + step >= STOP_LINE && !may_leave(state, car) {
        car.waited = car.waited + span;
        if car.waited >= rules.patience.ticks() {
            choose_course(state, setup, car, car.exit);
        }
        return;
    }
    car.waited = Ticks(0);
    advance(car, step);
    if car.progress >= 1.0 {
        car.tile = car.tile.step(car.exit);
        car.lane = car.exit;
        car.facing = car.exit.vector();
        choose_course(state, setup, car, car.lane.reverse());
    }
}

/// Only oncoming cars may share the next tile.
fn may_leave(state: &State, car: &Car) -> bool {
    let next = car.tile.step(car.exit);
    let crossed = [car.exit, car.exit.left(), car.exit.right()];
    state.army.holder(next).is_none()
        && !crossed.into_iter().any(|lane| state.traffic.is_taken(next, lane))
}

/// Picks a way out of the tile, and the curve to it. It takes `shunned` only at a dead end.
fn choose_course(state: &mut State, setup: &Setup, car: &mut Car, shunned: Heading) {
    let away = nearest_monster(&state.monsters, car.at).towards(car.at);
    let mut best = (f32::MIN, shunned);
    for exit in Heading::ALL.into_iter().filter(|&exit| exit != shunned) {
        if state.ground.is_road(car.tile.step(exit)) {
            let liking =
                if car.fleeing { exit.vector().dot(away) } else { state.dice.range(0.0, 1.0) };
            let liking = liking + lane_discipline(&setup.city, car.tile, exit);
            best = if liking > best.0 { (liking, exit) } else { best };
        }
    }
    let exit = best.1;
    let end = lane_end(car.tile, best.1);
    // The middle point lies straight ahead, so the car pulls away without a jerk. It stays within the tile.
    let ahead = (end - car.at).dot(car.facing);
    let lead = if exit == car.lane {
        ahead / 2.0
    } else if exit == car.lane.reverse() {
        0.5
    } else {
        ahead
    };
    let centre = car.tile.centre();
    let inside = glam::Vec2::splat(0.49);
    let middle = centre + (car.at + car.facing * lead - centre).clamp(-inside, inside);
    car.exit = exit;
    car.curve = [car.at, middle, end];
    car.progress = 0.0;
    car.waited = Ticks(0);
}

/// What the lanes of an avenue add to a driver's liking for a way out of a tile.
fn lane_discipline(city: &City, tile: Tile, exit: Heading) -> f32 {
    const WRONG_WAY: f32 = -10.0;
    const U_TURN: f32 = -3.0;
    const ALONG: f32 = 0.5;
    let beyond = city.terrain().get(tile.ahead(exit, 2));
    match (city.lane(tile), city.lane(tile.step(exit))) {
        (_, Lane::OneWay(lane)) if lane == exit => ALONG,
        (Lane::OneWay(lane), _) | (_, Lane::OneWay(lane)) if lane == exit.reverse() => WRONG_WAY,
        (Lane::OneWay(_), Lane::OneWay(_)) if !beyond.is_some_and(|it| it.is_road()) => U_TURN,
        _ => 0.0,
    }
}

fn advance(car: &mut Car, share: f32) {
    car.progress = (car.progress + share).min(1.0);
    let [start, middle, end] = car.curve;
    let behind = start.lerp(middle, car.progress);
    let ahead = middle.lerp(end, car.progress);
    car.at = behind.lerp(ahead, car.progress);
    car.facing = (ahead - behind).unit_or(car.facing);
}

/// Where the lane that runs along `heading` leaves `tile`.
fn lane_end(tile: Tile, heading: Heading) -> Point {
    tile.centre() + heading.vector() * 0.5 + heading.right().vector() * LANE
}
