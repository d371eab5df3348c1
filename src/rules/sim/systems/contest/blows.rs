//! Who has hit whom in this tick, and with what.

use crate::rules::content::{EffectKind, Topple};
use crate::rules::sim::state::{Blow, State};
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::Point;

/// Half the side of a flying car, in tiles.
const CAR: f32 = 0.3;
/// Monsters whose bodies are this many tiles apart are touching.
const ARMS: f32 = 0.2;

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub by: Seat,
    pub seat: Seat,
    pub blow: Blow,
}

/// The heaviest come first. Nothing hits a monster that is phasing.
pub(super) fn of_the_tick(state: &State, setup: &Setup) -> Vec<Hit> {
    let half = |seat: Seat| setup.half_bulk(seat, state.forms[seat]);
    let mut hits = Vec::new();
    let mut sweep = |by: Seat, blow: Blow, covers: &dyn Fn(Point, f32) -> bool| {
        let rivals = state.up().filter(|it| it.seat != by && it.phasing_to.is_none());
        let caught = rivals.filter(|it| covers(it.at, half(it.seat)));
        hits.extend(caught.map(|it| Hit { by, seat: it.seat, blow }));
    };
    let circle = |centre: Point, radius: f32| {
        move |at: Point, half: f32| at.distance(centre) <= radius + half
    };
    for &event in &state.events {
        match event {
            Event::TowerLanded { building, by, heading, reach } => {
                let fall = Topple { reach, hits: 1, time: None };
                sweep(by, Blow::Tower, &|at, half| {
                    fall.covers(building.lot, heading, at, 2.0 * half)
                });
            }
            Event::Exploded { by, at, radius } => sweep(by, Blow::Tower, &circle(at, radius)),
            Event::EffectEnded { by, does: EffectKind::Drop | EffectKind::Fling, at, radius } => {
                sweep(by, Blow::Car, &circle(at, radius));
            }
            Event::Roared { seat, at, radius } => sweep(seat, Blow::Roar, &circle(at, radius)),
            _ => {}
        }
    }
    for active in state.active_effects.iter().filter(|it| state.now > it.begins) {
        let blow = match active.effect.does {
            EffectKind::Roll | EffectKind::Whirl => Blow::Tower,
            EffectKind::Skid => Blow::Car,
            _ => continue,
        };
        sweep(active.by, blow, &circle(active.at, active.effect.radius));
    }
    for car in &state.flying_cars {
        sweep(car.by, Blow::Car, &circle(car.at, CAR));
    }
    for monster in state.up() {
        sweep(monster.seat, Blow::Touch, &circle(monster.at, half(monster.seat) + ARMS));
    }
    hits.sort_by_key(|hit| hit.blow as u8);
    hits
}
