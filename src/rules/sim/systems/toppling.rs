//! The city as a weapon: falling towers and kicked cars damage what they land on.

use std::collections::BTreeSet;

use super::{demolition, loads, scoring, wrecking};
use crate::rules::content::EnemyKind;
use crate::rules::sim::state::{Enemy, FallingTower, FlyingCar, State};
use crate::rules::sim::{Cause, Event, Setup};
use crate::rules::units::{Heading, Point, Portable, Ticks};

/// Half the side of a flying car, in tiles.
const FLYING_CAR: f32 = 0.25;

pub(crate) fn land_towers(state: &mut State, setup: &Setup) {
    for index in 0..state.towers.len() {
        let FallingTower { topple, by, .. } = state.towers[index];
        // A time of its own may be longer than the combo's.
        if topple.time.is_some() {
            scoring::sustain_combo(state, setup, by);
        }
    }
    while let Some(index) = state.towers.iter().position(|tower| tower.lands <= state.now) {
        let tower = state.towers.remove(index);
        land(state, setup, tower);
    }
}

fn land(state: &mut State, setup: &Setup, tower: FallingTower) {
    let FallingTower { building, heading, topple, by, .. } = tower;
    state.events.push(Event::TowerLanded { building, by, heading, reach: topple.reach });
    let covers = |at: Point, body: f32| topple.covers(building.lot, heading, at, body);
    wrecking::damage_area(
        state,
        setup,
        Cause::Topple.by(by),
        topple.hits,
        &mut BTreeSet::new(),
        covers,
    );
    let rows = (1..=topple.reach).flat_map(|row| building.lot.row_beyond(heading, row.into()));
    demolition::strike_each(state, setup, Cause::Topple.by(by), rows, |_| heading, topple.hits);
}

pub(crate) fn fly_cars(state: &mut State, setup: &Setup) {
    for index in (0..state.flying_cars.len()).rev() {
        let mut car = state.flying_cars[index];
        if fly(state, setup, &mut car) {
            state.flying_cars[index] = car;
        } else {
            state.flying_cars.swap_remove(index);
            loads::crash_car(state, setup, car.by, car.id, car.at, car.velocity.unit_or_zero());
        }
    }
}

/// Says whether the car flies on.
fn fly(state: &mut State, setup: &Setup, car: &mut FlyingCar) -> bool {
    let hits = setup.rules().cars.kick_hits;
    let next = car.at + car.velocity * Ticks::STEP;
    if state.ground.standing(next.tile()).is_some() {
        let blow = Heading::nearest(
            next.tile().centre() - car.at.tile().centre() + car.velocity.unit_or_zero() / 2.0,
        );
        demolition::strike(state, setup, Cause::Car.by(car.by), next.tile(), blow, hits);
        return false;
    }
    if !state.ground.terrain().contains(next.tile()) {
        return false;
    }
    car.was = car.at;
    car.at = next;
    let is_struck =
        |enemy: &Enemy, kind: &EnemyKind| next.within(FLYING_CAR + kind.body / 2.0, enemy.at);
    !wrecking::harm_enemies(state, setup, Cause::Car.by(car.by), hits.max(1), is_struck)
        && state.now < car.lands
}
