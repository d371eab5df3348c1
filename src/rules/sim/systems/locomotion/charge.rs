//! Momentum: a run builds it up, a building takes some of it, and a sharp turn throws it away.

use std::f32::consts::PI;

use glam::Vec2;

use super::bite::{self, jaws, touched};
use super::walk::{speed, walk};
use crate::rules::content::locomotion::Charge;
use crate::rules::sim::state::{Monster, State};
use crate::rules::sim::systems::{demolition, resistance, wrecking};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::{Heading, Portable, Ticks};

/// It loses speed this many times as fast as it gains it.
const BRAKES: f32 = 2.5;
/// The cosines of the angles within which a push speeds it up, and beyond which it only brakes.
const ALONG: f32 = 0.6;
const AGAINST: f32 = -0.3;
/// Its horns are this many tiles ahead of its body.
const HORNS: f32 = 0.3;
/// A step that covers less than this share of its length has run into something.
const STALLED: f32 = 0.4;

pub(super) fn run(state: &mut State, setup: &Setup, seat: Seat, charge: &Charge, push: Vec2) {
    let before = state.monsters[seat];
    let way = push.unit_or_zero();
    let gain = Ticks::STEP / charge.run_up.0;
    let gathers =
        way.dot(before.facing) > ALONG && (before.is_charging() || state.now >= before.swing_until);
    let brakes = way == Vec2::ZERO || way.dot(before.facing) < AGAINST;
    let change = if brakes { -BRAKES * gain } else { f32::from(gathers) * gain };
    let monster = &mut state.monsters[seat];
    monster.momentum = (monster.momentum + change).clamp(0.0, 1.0);
    let pace = 1.0 + (charge.speed - 1.0) * monster.momentum;
    let stride = if monster.is_charging() {
        if !brakes {
            steer(monster, charge, way);
        }
        plough(state, setup, seat, charge);
        walk(state, setup, seat, state.monsters[seat].facing * pace);
        pace
    } else {
        bite::walk_and_bite(state, setup, seat, push * pace);
        push.magnitude() * pace
    };
    let least = STALLED * stride * speed(state, setup, seat) * Ticks::STEP;
    let monster = &mut state.monsters[seat];
    if monster.at.distance(before.at) < least {
        monster.momentum = 0.0;
    }
}

fn steer(monster: &mut Monster, charge: &Charge, way: Vec2) {
    let most = charge.turn * (PI / 180.0) * Ticks::STEP / monster.momentum;
    let turned = monster.facing.turned(most.copysign(monster.facing.perp_dot(way))).unit_or(way);
    let overshoots = way.dot(monster.facing) >= turned.dot(monster.facing);
    monster.facing = if overshoots { way } else { turned };
}

/// What it can flatten only slows it. Anything stronger takes the whole blow once.
fn plough(state: &mut State, setup: &Setup, seat: Seat, charge: &Charge) {
    let monster = state.monsters[seat];
    let half = setup.half_bulk(seat, state.forms[seat]);
    let horns = monster.at + monster.facing * HORNS;
    let blow = Heading::nearest(monster.facing);
    let might = f32::from(setup.might(state.forms[seat]));
    let tramples = setup.tramples(state.forms[seat]);
    let power =
        ((f32::from(charge.hits) * monster.momentum * might).ceil() as u8).saturating_add(tramples);
    let is_ready = state.now >= monster.swing_until;
    for building in touched(state, horns, half, |_| true) {
        let left = state.ground.hits_of(building);
        let hits = power.saturating_add(jaws(setup, seat, building));
        let withstands = left > resistance::allowed(state, setup, building, hits);
        if withstands && !is_ready {
            continue;
        }
        demolition::strike(state, setup, Cause::Plough.by(seat), building.lot.corner, blow, hits);
        let drag = charge.drag * f32::from(left.min(hits).saturating_sub(tramples)) / might;
        state.monsters[seat].momentum = (state.monsters[seat].momentum - drag).max(0.0);
        if withstands {
            bite::swing(state, setup, seat, blow);
            state.events.push(Event::Slammed { by: seat, at: horns, radius: half });
        }
    }
    // What cannot be stepped on can still be gored, at the cost of the whole run-up.
    if wrecking::harm_enemies(state, setup, Cause::Plough.by(seat), charge.hits, |enemy, kind| {
        kind.health > 1
            && kind.armour.is_none()
            && !kind.moves.is_airborne()
            && monster.momentum == 1.0
            && horns.within(half + kind.body / 2.0, enemy.at)
    }) {
        state.monsters[seat].momentum = 0.0;
    }
}
