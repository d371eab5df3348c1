//! People and cars.

use glam::Vec2;
use rustc_hash::FxHashMap;

use super::draw_list::{DrawList, Pool};
use super::projection::{facing_row, project};
use super::tremors::Tremors;
use crate::rules::sim::state::{Car, FlyingCar, Person, State, nearest_monster};
use crate::rules::units::{Ticks, Tile};
use crate::view::art::{Color, looks};

/// Columns of a person's sheets: each gait has four frames.
const RUNNING: u32 = 0;
const PANICKING: u32 = 4;
pub(crate) const SQUASHED: u32 = 8;
/// Columns of a car's sheets.
const WHOLE: u32 = 0;
pub(crate) const CRUSHED: u32 = 1;

/// Farther from a monster than this many tiles, few of those on rubble are drawn: a crowd there
/// is only confetti.
const NEAR: f32 = 3.0;

pub(super) fn draw_crowd(list: &mut DrawList, state: &State, tremors: &Tremors, blend: f32) {
    let view = list.view;
    let mut drawn: FxHashMap<Tile, u8> = FxHashMap::default();
    for person in state.people.iter().filter(|it| view.shows(it.at) && !is_walled_off(state, it)) {
        let count = drawn.entry(person.at.tile()).or_default();
        let is_on_rubble =
            state.ground.building_at(person.at.tile()).is_some_and(|it| it.monument.is_none());
        let is_underfoot = nearest_monster(&state.monsters, person.at).distance(person.at) < NEAR;
        let most = match (is_on_rubble, is_underfoot) {
            (false, _) => 6,
            (true, true) => 2,
            (true, false) => u8::from(person.id.is_multiple_of(3)),
        };
        if *count < most {
            *count += 1;
            draw_person(list, person, tremors.hop(person.at, list.time), blend);
        }
    }
    for car in state.traffic.cars.iter().filter(|car| view.shows(car.at)) {
        draw_car(list, car, tremors.hop(car.at, list.time), blend);
    }
    state.flying_cars.iter().for_each(|car| draw_flying_car(list, car, state.now, blend));
}

/// Whether so many towers stand in front that nothing of them could be seen.
fn is_walled_off(state: &State, person: &Person) -> bool {
    let Tile { x, y } = person.at.tile();
    let is_tower = |(dx, dy)| {
        state.ground.standing(Tile::new(x + dx, y + dy)).is_some_and(|it| it.size.get() >= 5)
    };
    [(1, 1), (2, 1), (1, 2)].into_iter().all(is_tower)
}

fn draw_person(list: &mut DrawList, person: &Person, hop: f32, blend: f32) {
    let point = person.was.lerp(person.at, blend);
    let at = list.view.place(point);
    let course = project(person.facing);
    let (gait, pace) = if person.panicking { (PANICKING, 14.0) } else { (RUNNING, 5.0) };
    let look = looks::person(person.id);
    let feet = at.offset(0, (-hop / 2.0) as i32);
    let parts =
        look.stamp(gait + (list.beat(pace) + person.id) % 4, u32::from(course.y < 0.0), feet);
    list.shadow(at, Pool::Tiny);
    let parts = parts.map(|part| part.warped([course.x.signum(), 1.0], 0.0));
    list.stand(point, parts);
}

fn draw_car(list: &mut DrawList, car: &Car, hop: f32, blend: f32) {
    let point = car.was.lerp(car.at, blend);
    let look = looks::car(car.id);
    let at = list.view.place(point);
    list.shadow(at, Pool::Small);
    list.light(list.view.place(point + car.facing * 0.45), Pool::Tiny, Color::CREAM, 0.25);
    let rattle = i32::from(car.fleeing && (list.beat(14.0) + car.id).is_multiple_of(2));
    let wheels = at.offset(0, -rattle - hop as i32);
    let parts = look.stamp(WHOLE, facing_row(car.facing, look.rows()), wheels);
    let tilt = hop * if car.id.is_multiple_of(2) { 0.02 } else { -0.02 };
    list.stand(point, parts.map(|part| part.warped([1.0; 2], tilt)));
}

/// It spins and tumbles along an arc.
fn draw_flying_car(list: &mut DrawList, car: &FlyingCar, now: Ticks, blend: f32) {
    let point = car.was.lerp(car.at, blend);
    let look = looks::car(car.id);
    let share =
        (((now - car.kicked).0 as f32 + blend) / (car.lands - car.kicked).0 as f32).min(1.0);
    let at = list.view.place_above(point, 3.2 * share * (1.0 - share));
    let row = facing_row(car.velocity.rotate(Vec2::from_angle(share * 9.0)), look.rows());
    let tumble = project(car.velocity).x.signum() * share * std::f32::consts::TAU;
    list.shadow(list.view.place(point), Pool::Small);
    list.air.extend(look.stamp(WHOLE, row, at).map(|part| part.warped([1.0; 2], tumble)));
}
