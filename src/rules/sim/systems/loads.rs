//! Things that are taken off the street whole, to be thrown, and how they come down.

use glam::Vec2;

use super::wrecking;
use crate::rules::content::Weapon;
use crate::rules::sim::state::{ActiveEffect, Blast, Enemy, Load, State};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::Point;

/// An enemy that could be stepped on, or else a car, with where it was.
pub(crate) fn take_vehicle(
    state: &mut State,
    setup: &Setup,
    by: Seat,
    is_in_reach: impl Fn(Point) -> bool,
) -> Option<(Load, Point)> {
    let is_light = |enemy: &Enemy| {
        let kind = setup.kind_of(enemy);
        kind.health == 1
            && !kind.moves.is_unstoppable()
            && setup.weakness(kind).is_none()
            && !kind.moves.is_airborne()
            && !enemy.is_using(Weapon::Leap, kind)
    };
    if let Some(index) = state.army.enemies.iter().position(|it| is_in_reach(it.at) && is_light(it))
    {
        let enemy = state.army.remove(index);
        wrecking::count_enemy(state, setup, by, enemy.at, setup.kind_of(&enemy));
        return Some((Load::Enemy(enemy.kind), enemy.at));
    }
    let index = state.traffic.cars.iter().position(|car| is_in_reach(car.at))?;
    let car = state.traffic.remove(index);
    wrecking::count_car(state, setup, by, car.at);
    Some((Load::Car(car.id), car.at))
}

pub(crate) fn land(state: &mut State, setup: &Setup, active: &ActiveEffect, load: Load) {
    let ActiveEffect { by, cause, at, direction: facing, .. } = *active;
    match load {
        Load::Car(id) => crash_car(state, setup, by, id, at, facing),
        Load::Enemy(kind) => state.events.push(Event::EnemyWrecked { by, cause, at, facing, kind }),
        Load::Shell => state.events.push(Event::ShellBurst { at }),
        Load::Building(_) => {}
    }
}

/// The end of a car's flight.
pub(crate) fn crash_car(
    state: &mut State,
    setup: &Setup,
    by: Seat,
    id: u32,
    at: Point,
    facing: Vec2,
) {
    state.events.push(Event::CarWrecked { by: Some(by), at, facing, id, crashed: true });
    let radius = setup.perks(by).car_blast;
    let hits = setup.rules().cars.kick_hits;
    if radius > 0.0 {
        state.blasts.push(Blast { at, radius, hits, goes_off: state.now, by: Cause::Car.by(by) });
    }
}
