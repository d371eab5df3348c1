//! The city as a weapon: falling towers and kicked cars damage what they land on.

use super::wrecking;
use crate::rules::content::EnemyKind;
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Blast, Enemy, FallingTower, FlyingCar, State};
use crate::rules::units::{Heading, Point, Ticks};

/// Half the side of a flying car, in tiles.
const FLYING_CAR: f32 = 0.25;

pub fn land_towers(state: &mut State, setup: &Setup) {
    // All take equally long to fall, so they are in order of landing.
    while state.towers.first().is_some_and(|tower| tower.lands <= state.now) {
        let tower = state.towers.remove(0);
        land(state, setup, tower);
    }
}

fn land(state: &mut State, setup: &Setup, tower: FallingTower) {
    let FallingTower { tile, heading, topple, monster, .. } = tower;
    let Some(size) = state.ground.size(tile) else { return };
    state.events.push(Event::TowerLanded { tile, size, heading, reach: topple.reach });
    wrecking::harm_enemies(state, setup, monster, topple.hits, |enemy, kind| {
        topple.covers(tile, heading, enemy.at, kind.body)
    });
    let is_under = |at: Point| topple.covers(tile, heading, at, 0.0);
    wrecking::squash_people(state, setup, monster, is_under);
    wrecking::crush_cars(state, setup, is_under);
    for tiles in 1..=topple.reach {
        wrecking::strike(
            state,
            setup,
            monster,
            tile.ahead(heading, tiles.into()),
            heading,
            topple.hits,
        );
    }
}

pub fn fly_cars(state: &mut State, setup: &Setup) {
    for index in (0..state.flying_cars.len()).rev() {
        let mut car = state.flying_cars[index];
        if fly(state, setup, &mut car) {
            state.flying_cars[index] = car;
        } else {
            state.flying_cars.swap_remove(index);
            let facing = car.velocity.normalize();
            state.events.push(Event::CarWrecked { at: car.at, facing, id: car.id, crashed: true });
            if setup.perks.car_blast > 0.0 {
                let (radius, hits) = (setup.perks.car_blast, setup.rules().cars.kick_hits);
                state.blasts.push(Blast {
                    at: car.at,
                    radius,
                    hits,
                    goes_off: state.now,
                    monster: car.monster,
                });
            }
        }
    }
}

/// Says whether the car flies on.
fn fly(state: &mut State, setup: &Setup, car: &mut FlyingCar) -> bool {
    let next = car.at + car.velocity * Ticks::STEP;
    if state.ground.standing(next.tile()).is_some() {
        let blow = Heading::nearest(
            next.tile().centre() - car.at.tile().centre() + car.velocity.normalize() / 2.0,
        );
        wrecking::strike(
            state,
            setup,
            car.monster,
            next.tile(),
            blow,
            setup.rules().cars.kick_hits,
        );
        return false;
    }
    if !state.ground.terrain().contains(next.tile()) {
        return false;
    }
    (car.was, car.at) = (car.at, next);
    let is_struck =
        |enemy: &Enemy, kind: &EnemyKind| next.within(FLYING_CAR + kind.body / 2.0, enemy.at);
    !wrecking::harm_enemies(
        state,
        setup,
        car.monster,
        setup.rules().cars.kick_hits.max(1),
        is_struck,
    ) && state.now < car.lands
}
