//! Flight: it is in the air while it is steered, carries off what it passes over, and dives when
//! it is let go. What it earns up there feeds it only once it has landed.

use glam::Vec2;

use super::bite::{bite, touched};
use super::walk::{arrive, speed};
use crate::rules::content::Form;
use crate::rules::content::locomotion::Flight;
use crate::rules::sim::state::{Building, Load, Monster, State};
use crate::rules::sim::systems::{coop, demolition, loads, wrecking};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::{Heading, Point, Portable, Ticks, Tile};

/// How low it hovers over water that it cannot stand in.
const SKIMMING: f32 = 0.3;
/// Its talons stay empty this long after a drop.
const REGRIP: Ticks = Ticks(45);
/// It keeps this many tiles inside the city's edge.
const MARGIN: f32 = 0.5;

pub(super) fn fly_or_land(
    state: &mut State,
    setup: &Setup,
    seat: Seat,
    flight: &Flight,
    push: Vec2,
) {
    if push != Vec2::ZERO {
        fly(state, setup, seat, flight, push);
        snatch(state, setup, seat, flight);
    } else if state.monsters[seat].is_aloft() {
        dive(state, setup, seat, flight);
    } else {
        perch(state, setup, seat, flight);
    }
}

fn fly(state: &mut State, setup: &Setup, seat: Seat, flight: &Flight, push: Vec2) {
    let monster = &mut state.monsters[seat];
    monster.facing = push.unit_or(monster.facing);
    monster.height = (monster.height + Ticks::STEP / flight.climb.0).min(1.0);
    monster.momentum = monster.momentum.max(monster.height);
    let from = monster.at;
    let far_corner = setup.city.extent().vector() - MARGIN;
    let shift = push * speed(state, setup, seat) * Ticks::STEP;
    let shifts = [shift, coop::round_partner(state, seat, shift), shift * Vec2::X, shift * Vec2::Y];
    let places = shifts.map(|shift| Point((from + shift).0.clamp(Vec2::splat(MARGIN), far_corner)));
    let is_allowed =
        |&at: &Point| !state.ground.is_fenced(at.tile()) && coop::allows(state, setup, seat, at);
    arrive(state, setup, seat, places.into_iter().find(is_allowed).unwrap_or(from));
}

/// A grown flier also takes any ordinary building that its form could trample.
fn snatch(state: &mut State, setup: &Setup, seat: Seat, flight: &Flight) {
    let monster = state.monsters[seat];
    if monster.load.is_some() || state.now < monster.winded_until {
        return;
    }
    let grasp = setup.half_bulk(seat, state.forms[seat]) + flight.reach;
    let vehicle = loads::take_vehicle(state, setup, seat, |at| at.within(grasp, monster.at));
    let taken = vehicle.or_else(|| {
        let most = setup.bulk(state.forms[seat])?.tramples;
        let is_light = |it: &Building| it.special.is_none() && state.ground.hits_of(*it) <= most;
        let house =
            touched(state, monster.at, flight.reach, |_| true).into_iter().find(is_light)?;
        let blow = Heading::nearest(monster.facing);
        let load = demolition::uproot(state, setup, Cause::Drop.by(seat), house, blow);
        Some((load, house.lot.centre()))
    });
    if let Some((load, at)) = taken {
        state.monsters[seat].load = Some(load);
        state.events.push(Event::Snatched { by: seat, at });
    }
}

/// A tank or a wide building strikes twice as hard as a car.
pub(super) fn let_go(state: &mut State, setup: &Setup, seat: Seat, flight: &Flight) {
    let monster = &mut state.monsters[seat];
    let Some(load) = monster.load.take() else { return };
    monster.winded_until = state.now + REGRIP;
    let mut effect = setup.grown(flight.drop, state.forms[seat]);
    if matches!(load, Load::Enemy(_)) || matches!(load, Load::Building(it) if it.lot.side > 1) {
        effect.hits = effect.hits.saturating_mul(2);
    }
    let Monster { at, facing, .. } = *monster;
    state.set_off(effect, Cause::Drop.by(seat), at, facing).load = Some(load);
}

fn dive(state: &mut State, setup: &Setup, seat: Seat, flight: &Flight) {
    let monster = &mut state.monsters[seat];
    let at = monster.at;
    let has_footing = setup.is_towering(state.forms[seat]) || state.ground.is_firm(at.tile());
    let floor = if has_footing { 0.0 } else { SKIMMING };
    monster.height = (monster.height - 2.0 * Ticks::STEP / flight.climb.0).max(floor);
    if monster.is_aloft() {
        return;
    }
    let share = std::mem::take(&mut monster.momentum);
    let hits = (f32::from(flight.hits) * f32::from(setup.might(state.forms[seat])) * share) as u8;
    let radius = setup.half_bulk(seat, state.forms[seat]) + flight.reach;
    let blow = Heading::nearest(monster.facing);
    let_go(state, setup, seat, flight);
    if hits > 0 {
        state.events.push(Event::Slammed { by: seat, at, radius });
        wrecking::harm_enemies(state, setup, Cause::Dive.by(seat), flight.hits, |enemy, kind| {
            kind.armour.is_none() && at.within(radius + kind.body / 2.0, enemy.at)
        });
        let is_under = |tile: Tile| tile == at.tile() || tile.centre().distance(at) <= radius;
        for building in touched(state, at, radius, is_under) {
            demolition::strike(state, setup, Cause::Dive.by(seat), building.lot.corner, blow, hits);
        }
    }
}

/// It swallows, and pecks at whatever it stands on.
fn perch(state: &mut State, setup: &Setup, seat: Seat, flight: &Flight) {
    let monster = &mut state.monsters[seat];
    let hunger = setup.bulk(state.forms[seat]).map_or(1.0, |it| it.drain.max(1.0));
    let gulp = (flight.digest * hunger * Ticks::STEP)
        .min(monster.crop)
        .min(setup.most_energy(seat) - monster.energy);
    monster.crop -= gulp;
    monster.energy += gulp;
    let at = monster.at;
    let blow = Heading::nearest(monster.facing);
    let half = if state.forms[seat] == Form::Ghost {
        0.0
    } else {
        setup.half_bulk(seat, state.forms[seat])
    };
    if state.now >= monster.swing_until {
        for building in touched(state, at, half, |_| true) {
            bite(state, setup, seat, building.lot.corner, blow, setup.might(state.forms[seat]));
        }
    }
}
