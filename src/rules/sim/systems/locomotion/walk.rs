//! One step over the ground, as far as walls and the leash allow.

use glam::Vec2;

use super::body::{Body, Contact};
use crate::rules::content::Boost;
use crate::rules::sim::state::State;
use crate::rules::sim::systems::{contest, coop};
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::{Point, Ticks};

/// Ticks between the crackles of a ghost fence that is being pushed on.
const BUZZ: u32 = 20;

/// `push` is a share of its speed. Returns the building that is most in its way.
pub(super) fn walk(state: &mut State, setup: &Setup, seat: Seat, push: Vec2) -> Option<Contact> {
    let rules = &setup.monster(seat).stats;
    let start = Body {
        ground: &state.ground,
        at: state.monsters[seat].at,
        half: rules.body / 2.0,
        wades: setup.is_towering(state.forms[seat]),
    };
    let mut body = start;
    let shift = push * speed(state, setup, seat) * Ticks::STEP;
    let target = body.stride(shift, rules.corner_slide);
    if !coop::allows(state, setup, seat, body.at) {
        body = start;
        body.stride(coop::round_partner(state, seat, shift), 0.0);
    }
    arrive(state, setup, seat, body.at);
    target
}

pub(super) fn arrive(state: &mut State, setup: &Setup, seat: Seat, at: Point) {
    if coop::allows(state, setup, seat, at) {
        state.monsters[seat].at = at;
    }
    let monster = state.monsters[seat];
    if monster.at.tile() != monster.was.tile() {
        state.distances.outdate();
    }
    let ahead = monster.at + monster.facing * setup.monster(seat).stats.body * 0.75;
    if state.ground.is_fenced(ahead.tile()) && state.now.0.is_multiple_of(BUZZ) {
        state.events.push(Event::FenceTouched { seat, at: ahead });
    }
}

/// Tiles a second.
pub(super) fn speed(state: &State, setup: &Setup, seat: Seat) -> f32 {
    let now = state.now;
    let monster = &state.monsters[seat];
    let kind = setup.monster(seat);
    let is_free = monster.has(Boost::Frenzy, now) || monster.is_aloft() || monster.is_charging();
    let factors = [
        (now < monster.swing_until && !is_free, kind.stats.swing_speed),
        (now < monster.held_until, kind.stats.held_speed),
        (monster.has(Boost::Swift, now), setup.rules().pickups.swift),
        (true, contest::pace(state, setup, seat).unwrap_or(1.0)),
        (true, setup.bulk(state.forms[seat]).map_or(1.0, |bulk| bulk.speed)),
    ];
    factors
        .into_iter()
        .filter(|&(applies, _)| applies)
        .fold(kind.speed(), |speed, (_, factor)| speed * factor)
}
