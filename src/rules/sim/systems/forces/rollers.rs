//! Things that plough through the city.

use super::harm::{buildings_within, crush};
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Force, State};
use crate::rules::units::{Point, Portable, Ticks};

/// A whirlwind strikes the same thing again after this many ticks.
const GUST: u32 = 30;
/// It hunts within this many tiles, and turns this share of the way to its prey each tick.
const SCENT: f32 = 9.0;
const AGILITY: f32 = 0.06;

/// It gathers speed, and goes straight on.
pub(super) fn roll(state: &mut State, setup: &Setup, force: &mut Force) {
    let share = force.share(state.now);
    plough(state, setup, force, share * (0.6 + 0.4 * share));
}

/// It slides to a halt.
pub(super) fn skid(state: &mut State, setup: &Setup, force: &mut Force) {
    let share = force.share(state.now);
    plough(state, setup, force, share * (2.0 - share));
}

fn plough(state: &mut State, setup: &Setup, force: &mut Force, share: f32) {
    force.at = force.origin + force.direction * force.effect.reach * share;
    crush(state, setup, force, force.at, force.effect.radius);
}

/// It goes for the nearest enemy, or else the nearest building, or else back to where it began.
pub(super) fn whirl(state: &mut State, setup: &Setup, force: &mut Force) {
    let at = force.at;
    let nearest = |places: &mut dyn Iterator<Item = Point>| {
        places
            .filter(|place| place.distance(at) <= SCENT)
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
    };
    let prey = nearest(&mut state.army.enemies.iter().map(|enemy| enemy.at))
        .or_else(|| nearest(&mut buildings_within(state, at, SCENT).map(|it| it.lot.centre())));
    let course = force.direction.mixed(at.towards(prey.unwrap_or(force.origin)), AGILITY);
    force.direction = course.unit_or(force.direction);
    force.at += force.direction * (force.effect.reach / force.effect.time.0 * Ticks::STEP);
    if state.now.0.is_multiple_of(GUST) {
        force.struck.clear();
    }
    crush(state, setup, force, force.at, force.effect.radius);
}

/// It circles its monster, `reach` tiles clear of that one's body.
pub(super) fn orbit(state: &mut State, setup: &Setup, force: &mut Force) {
    const RADIANS_A_SECOND: f32 = 3.5;
    let radius =
        force.effect.reach + setup.half_bulk(force.by, state.form) - setup.half_body(force.by);
    force.direction =
        force.direction.turned(RADIANS_A_SECOND * Ticks::STEP).unit_or(force.direction);
    force.at = state.monsters[force.by].at + force.direction * radius;
    if state.now.0.is_multiple_of(2 * GUST) {
        force.struck.clear();
    }
    crush(state, setup, force, force.at, force.effect.radius);
}
