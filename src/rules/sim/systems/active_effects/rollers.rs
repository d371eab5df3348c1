//! Things that plough through the city.

use super::harm::{buildings_within, crush};
use crate::rules::sim::Setup;
use crate::rules::sim::state::{ActiveEffect, State};
use crate::rules::units::{Point, Portable, Ranking, Ticks};

/// A whirlwind strikes the same thing again after this many ticks.
const GUST: u32 = 30;
/// It hunts within this many tiles, and turns this share of the way to its prey each tick.
const SCENT: f32 = 9.0;
const AGILITY: f32 = 0.06;

/// It gathers speed, and goes straight on.
pub(super) fn roll(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    let share = active.share(state.now);
    plough(state, setup, active, share * (0.6 + 0.4 * share));
}

/// It slides to a halt.
pub(super) fn skid(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    let share = active.share(state.now);
    plough(state, setup, active, share * (2.0 - share));
}

fn plough(state: &mut State, setup: &Setup, active: &mut ActiveEffect, share: f32) {
    active.at = active.origin + active.direction * active.effect.reach * share;
    crush(state, setup, active);
}

/// It goes for the nearest enemy, or else the nearest building, or else back to where it began.
pub(super) fn whirl(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    let at = active.at;
    let nearest = |places: &mut dyn Iterator<Item = Point>| {
        places.filter(|place| place.distance(at) <= SCENT).least_by(|place| place.distance(at))
    };
    let prey = nearest(&mut state.army.enemies.iter().map(|enemy| enemy.at))
        .or_else(|| nearest(&mut buildings_within(state, at, SCENT).map(|it| it.lot.centre())));
    let course = active.direction.mixed(at.towards(prey.unwrap_or(active.origin)), AGILITY);
    active.direction = course.unit_or(active.direction);
    active.at += active.direction * (active.effect.reach / active.effect.time.0 * Ticks::STEP);
    if state.now.0.is_multiple_of(GUST) {
        active.struck.clear();
    }
    crush(state, setup, active);
}

/// It circles its monster, `reach` tiles clear of that one's body.
pub(super) fn orbit(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    const RADIANS_A_SECOND: f32 = 3.5;
    let radius = active.effect.reach + setup.half_bulk(active.by, state.forms[active.by])
        - setup.half_body(active.by);
    active.direction =
        active.direction.turned(RADIANS_A_SECOND * Ticks::STEP).unit_or(active.direction);
    active.at = state.monsters[active.by].at + active.direction * radius;
    if state.now.0.is_multiple_of(2 * GUST) {
        active.struck.clear();
    }
    crush(state, setup, active);
}
