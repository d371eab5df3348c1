//! What the monster touches, it destroys.

use super::{energy, wrecking};
use crate::rules::content::{Armour, EnemyKind, Form, Movement, Weapon};
use crate::rules::sim::state::{Car, Enemy, FlyingCar, Person, State};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::{Point, Portable, Seconds};

/// How much a kick is turned by meeting the car off centre, as with billiard balls.
const DEFLECTION: f32 = 0.8;
/// Ticks between the bites at a tough enemy.
const MAULING: u32 = 15;
/// The cosine of the angle to each side that a shield covers.
const SHIELD: f32 = 0.5;

pub(crate) fn trample(state: &mut State, setup: &Setup, seat: Seat) {
    let feet = state.monsters[seat].at;
    let half = setup.half_bulk(seat, state.forms[seat]);
    if state.monsters[seat].is_aloft() {
        wrecking::harm_enemies(state, setup, Cause::Bite.by(seat), 1, |enemy, kind| {
            kind.moves == Movement::Flies
                && kind.health == 1
                && feet.within(half + kind.body / 2.0, enemy.at)
        });
        return;
    }
    let widest = state.army.kinds().map(|kind| setup.tuning.enemies[kind].body).fold(0.0, f32::max);
    let touches = |enemy: &Enemy| feet.within(half + setup.kind_of(enemy).body / 2.0, enemy.at);
    if state.army.any_near(feet, half + widest / 2.0, touches) {
        maul(state, setup, seat);
        step_on_enemies(state, setup, seat);
    }
    wrecking::squash_people(state, setup, seat, |at| feet.within(half + Person::HALF, at));
    let is_touched = |at: Point| feet.within(half + Car::HALF, at);
    kick_cars(state, setup, seat, is_touched);
    wrecking::crush_cars(state, setup, seat, is_touched);
}

/// A ghost spares what is in the air, armoured, or at full tilt.
fn step_on_enemies(state: &mut State, setup: &Setup, seat: Seat) {
    let feet = state.monsters[seat].at;
    let half = setup.half_bulk(seat, state.forms[seat]);
    let bulk = setup.bulk(state.forms[seat]);
    wrecking::harm_enemies(state, setup, Cause::Trample.by(seat), 1, |enemy, kind| {
        feet.within(half + kind.body / 2.0, enemy.at)
            && (!kind.moves.is_airborne()
                || kind.moves == Movement::Flies && bulk.is_some_and(|it| it.towering))
            && kind.health == 1
            && (bulk.is_some() || !enemy.is_using(Weapon::Ram, kind))
    });
}

/// A grown monster bites at what is too tough to step on, wherever that has no armour.
fn maul(state: &mut State, setup: &Setup, seat: Seat) {
    let feet = state.monsters[seat].at;
    let half = setup.half_bulk(seat, state.forms[seat]);
    let is_towering = setup.is_towering(state.forms[seat]);
    let touches = |enemy: &Enemy, kind: &EnemyKind| feet.within(half + kind.body / 2.0, enemy.at);
    let meets_shield = |enemy: &Enemy, kind: &EnemyKind| {
        kind.armour == Some(Armour::Front)
            && !is_towering
            && enemy.facing.dot(enemy.at.towards(feet)) > SHIELD
    };
    let is_shocked = |enemy: &&Enemy| {
        touches(enemy, setup.kind_of(enemy)) && meets_shield(enemy, setup.kind_of(enemy))
    };
    if let Some(enemy) = state.army.enemies.iter().find(is_shocked) {
        let shot = setup.kind_of(enemy).attacks.first().map_or(0.0, |attack| attack.damage);
        energy::hurt(state, setup, seat, enemy.harm(), shot / 2.0);
    }
    if state.forms[seat] != Form::Ghost && state.now.0.is_multiple_of(MAULING) {
        wrecking::harm_enemies(
            state,
            setup,
            Cause::Bite.by(seat),
            state.forms[seat] as u8,
            |enemy, kind| {
                let is_spared = kind.armour == Some(Armour::Whole)
                    || meets_shield(enemy, kind)
                    || kind.moves.is_airborne() && !is_towering;
                kind.health > 1 && touches(enemy, kind) && !is_spared
            },
        );
    }
}

/// A car that the monster runs into goes flying.
fn kick_cars(state: &mut State, setup: &Setup, seat: Seat, is_touched: impl Fn(Point) -> bool) {
    let kicker = state.monsters[seat];
    let rules = &setup.rules().cars;
    let mut touched = state.traffic.cars.sweep(|at, _| is_touched(at));
    while let Some(index) = touched.next(&state.traffic.cars) {
        let at = state.traffic.cars[index].at;
        if (kicker.at - kicker.was).dot(at - kicker.was) > 0.0 {
            let direction =
                (kicker.facing + kicker.at.towards(at) * DEFLECTION).unit_or(kicker.facing);
            state.flying_cars.push(FlyingCar {
                id: state.traffic.remove(index).id,
                at,
                was: at,
                velocity: direction * rules.kick_speed,
                kicked: state.now,
                lands: state.now + Seconds(rules.kick_range / rules.kick_speed).ticks(),
                by: seat,
            });
            state.events.push(Event::CarKicked { by: seat, at });
            wrecking::count_car(state, setup, seat, at);
        }
    }
}
