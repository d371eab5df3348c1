//! What follows when the monster destroys something, whether by foot, roar, tower or car.

use super::{energy, pedestrians, scoring, traffic};
use crate::content::Size;
use crate::sim::event::Event;
use crate::sim::setup::Setup;
use crate::sim::state::{FallingTower, State};
use crate::units::{Heading, Point, Tile};

/// Deals `hits` to the building on `tile`, if one stands there.
pub fn strike(
    state: &mut State,
    setup: &Setup,
    monster: usize,
    tile: Tile,
    blow: Heading,
    hits: u8,
) {
    let Some(size) = state.ground.standing(tile).filter(|_| hits > 0) else { return };
    let hits_left = state.ground.weaken(tile, hits);
    state.events.push(Event::Hit { tile, size, blow, hits_left });
    scoring::sustain_combo(state, setup);
    if hits_left == 0 {
        collapse(state, setup, monster, tile, size, blow);
    }
}

fn collapse(
    state: &mut State,
    setup: &Setup,
    monster: usize,
    tile: Tile,
    size: Size,
    blow: Heading,
) {
    let kind = setup.tuning.building(size);
    state.events.push(Event::Collapsed { tile, size, topples: kind.topple.map(|_| blow) });
    if kind.topple.is_some() {
        let lands = state.now + setup.rules().topple_time.ticks();
        state.towers.push(FallingTower { tile, size, heading: blow, lands, monster });
    }
    state.field.outdate();
    state.tally.buildings += 1;
    state.tally.destruction += kind.destruction;
    scoring::score_wreck(state, setup, tile.centre(), kind.score);
    energy::feed(state, setup, monster, tile.centre(), kind.energy);
    for _ in 0..state.dice.between(kind.people as i32 / 2, kind.people as i32) {
        pedestrians::add_evacuee(state, setup, tile);
    }
}

/// Wrecks each enemy that `is_caught`, given its place and the side of its body.
pub fn wreck_enemies(
    state: &mut State,
    setup: &Setup,
    monster: usize,
    is_caught: impl Fn(Point, f32) -> bool,
) -> bool {
    let before = state.army.enemies.len();
    for index in (0..before).rev() {
        let enemy = &state.army.enemies[index];
        let kind = &setup.tuning.enemies[enemy.kind];
        if is_caught(enemy.at, kind.body) {
            let enemy = state.army.remove(index);
            state.events.push(Event::EnemyWrecked { at: enemy.at, facing: enemy.facing });
            state.tally.enemies += 1;
            scoring::score_wreck(state, setup, enemy.at, kind.score);
            energy::feed(state, setup, monster, enemy.at, kind.energy);
        }
    }
    state.army.enemies.len() < before
}

/// Squashes each person that `is_caught`, which charges the roar.
pub fn squash_people(
    state: &mut State,
    setup: &Setup,
    monster: usize,
    is_caught: impl Fn(Point) -> bool,
) {
    for index in (0..state.people.len()).rev() {
        let person = &state.people[index];
        if is_caught(person.at) && state.now >= person.safe_until {
            let at = pedestrians::squash(state, index);
            state.tally.people += 1;
            scoring::score(state, setup, at, setup.rules().people.score);
            charge_roar(state, setup, monster);
        }
    }
}

fn charge_roar(state: &mut State, setup: &Setup, monster: usize) {
    let (monster, roar) = (&mut state.monsters[monster], &setup.rules().roar);
    if monster.charges < roar.charges {
        monster.squashed += 1;
        if monster.squashed == roar.people_per_charge {
            (monster.charges, monster.squashed) = (monster.charges + 1, 0);
            state.events.push(Event::RoarCharged);
        }
    }
}

/// Flattens each car that `is_caught`.
pub fn crush_cars(state: &mut State, setup: &Setup, is_caught: impl Fn(Point) -> bool) {
    for index in (0..state.traffic.cars.len()).rev() {
        if is_caught(state.traffic.cars[index].at) {
            let at = traffic::flatten(state, index);
            count_car(state, setup, at);
        }
    }
}

pub fn count_car(state: &mut State, setup: &Setup, at: Point) {
    state.tally.cars += 1;
    scoring::score_wreck(state, setup, at, setup.rules().cars.score);
}
