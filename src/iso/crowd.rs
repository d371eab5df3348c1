//! People and cars.

use glam::Vec2;

use super::projection::{facing_row, project};
use super::stage::{Pool, Stage};
use super::xray::{clarity, reveal};
use crate::art::{Color, looks};
use crate::sim::state::{Car, FlyingCar, Person, State};
use crate::units::Ticks;

/// Columns of a person's sheets: each gait has four frames.
const RUNNING: u32 = 0;
const PANICKING: u32 = 4;
pub const SQUASHED: u32 = 8;
/// Columns of a car's sheets.
const WHOLE: u32 = 0;
pub const CRUSHED: u32 = 1;

pub fn draw_crowd(stage: &mut Stage, state: &State, blend: f32) {
    let view = stage.view;
    state
        .people
        .iter()
        .filter(|person| view.shows(person.at))
        .for_each(|person| draw_person(stage, person, clarity(state, person.at), blend));
    state
        .traffic
        .cars
        .iter()
        .filter(|car| view.shows(car.at))
        .for_each(|car| draw_car(stage, car, clarity(state, car.at), blend));
    state.flying_cars.iter().for_each(|car| draw_flying_car(stage, car, state.now, blend));
}

fn draw_person(stage: &mut Stage, person: &Person, clarity: f32, blend: f32) {
    let point = person.was.lerp(person.at, blend);
    let (at, course) = (stage.view.place(point), project(person.facing));
    let (gait, pace) = if person.panicking { (PANICKING, 14.0) } else { (RUNNING, 5.0) };
    let look = looks::person(person.id);
    let parts =
        look.stamp(gait + (stage.beat(pace) + person.id) % 4, u32::from(course.y < 0.0), at);
    stage.shadow(at, Pool::Tiny);
    let parts = parts.map(|part| part.warped([course.x.signum(), 1.0], 0.0));
    stage.stand(point, parts.clone());
    reveal(stage, parts, look.main_color(), clarity);
}

fn draw_car(stage: &mut Stage, car: &Car, clarity: f32, blend: f32) {
    let (point, look) = (car.was.lerp(car.at, blend), looks::car(car.id));
    let at = stage.view.place(point);
    stage.shadow(at, Pool::Small);
    stage.light(stage.view.place(point + car.facing * 0.45), Pool::Tiny, Color::CREAM, 0.25);
    let rattle = i32::from(car.fleeing && (stage.beat(14.0) + car.id).is_multiple_of(2));
    let parts = look.stamp(WHOLE, facing_row(car.facing, look.rows()), at.offset(0, -rattle));
    stage.stand(point, parts.clone());
    reveal(stage, parts, look.main_color(), clarity);
}

/// It spins and tumbles along an arc.
fn draw_flying_car(stage: &mut Stage, car: &FlyingCar, now: Ticks, blend: f32) {
    let (point, look) = (car.was.lerp(car.at, blend), looks::car(car.id));
    let share =
        (((now - car.kicked).0 as f32 + blend) / (car.lands - car.kicked).0 as f32).min(1.0);
    let at = stage.view.place_above(point, 3.2 * share * (1.0 - share));
    let row = facing_row(car.velocity.rotate(Vec2::from_angle(share * 9.0)), look.rows());
    let tumble = project(car.velocity).x.signum() * share * std::f32::consts::TAU;
    stage.shadow(stage.view.place(point), Pool::Small);
    stage.air.extend(look.stamp(WHOLE, row, at).map(|part| part.warped([1.0; 2], tumble)));
}
