//! A solid boss is round, and only a phase passes through it.
//!
//! It gives a little ground to a monster that leans on it, and all that is needed to one that has
//! its back to a wall. So it can neither shut a monster in nor press one into a building.

use glam::Vec2;

use super::{coop, crushing};
use crate::rules::content::{Arrival, Weapon};
use crate::rules::sim::state::{Monster, State};
use crate::rules::sim::{Seat, Setup};
use crate::rules::units::{Point, Portable};

/// The share of an overlap that the boss gives way by.
const GIVE: f32 = 0.2;
/// The most tiles that either is moved in a tick, which is too few to cross a wall.
const JOLT: f32 = 0.25;

pub(crate) fn keep_apart(state: &mut State, setup: &Setup) {
    let solid = state.army.if_any(|kind| setup.tuning.enemies[kind].solid);
    let Some(index) = solid.iter().position(|it| setup.is_solid(setup.kind_of(it))) else { return };
    let boss = &state.army.enemies[index];
    let lands = boss.arrived + Arrival::FALL.ticks();
    if state.now < lands || boss.is_using(Weapon::Leap, setup.kind_of(boss)) {
        return;
    }
    if state.now == lands {
        crushing::crush_under(state, setup, index);
    }
    for seat in state.seats() {
        let monster = &state.monsters[seat];
        if monster.is_up() && monster.phasing_to.is_none() {
            part(state, setup, index, seat);
        }
    }
}

fn part(state: &mut State, setup: &Setup, index: usize, seat: Seat) {
    let boss = &state.army.enemies[index];
    let monster = state.monsters[seat];
    let apart = setup.kind_of(boss).body / 2.0 + setup.half_bulk(seat, state.forms[seat]);
    let overlap = apart - boss.at.distance(monster.at);
    if overlap <= 0.0 {
        return;
    }
    let away = (monster.at - boss.at).unit_or(boss.facing);
    let push = away * (overlap * (1.0 - GIVE)).min(JOLT);
    let places = [push, push * Vec2::X, push * Vec2::Y].map(|shift| monster.at + shift);
    let place = places.into_iter().find(|&at| has_room(state, setup, &monster, at));
    let place = place.unwrap_or(monster.at);
    let left = (apart - boss.at.distance(place)).clamp(0.0, JOLT);
    let retreat = boss.at + -away * left;
    let far_corner = setup.city.extent().vector() - 0.5;
    state.army.enemies[index].at = Point(retreat.0.clamp(Vec2::splat(0.5), far_corner));
    state.monsters[seat].at = place;
    if place.tile() != monster.at.tile() {
        state.distances.outdate();
    }
}

fn has_room(state: &State, setup: &Setup, monster: &Monster, at: Point) -> bool {
    let ground = &state.ground;
    let flies = setup.locomotion(monster.seat).flies();
    let wades = monster.is_aloft() || setup.is_towering(state.form());
    let bears = |tile| {
        ground.is_walkable(tile)
            || wades && ground.is_wadeable(tile)
            || flies && ground.is_firm(tile) && !ground.is_fenced(tile)
    };
    at.square(setup.half_body(monster.seat)).all(bears)
        && coop::allows(state, setup, monster.seat, at)
}
