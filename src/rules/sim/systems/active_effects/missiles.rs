//! Things that go through the air.

use std::f32::consts::TAU;

use super::harm::{buildings_within, crush, is_starting, strike_all, strike_enemies};
use crate::rules::content::Effect;
use crate::rules::sim::state::{ActiveEffect, Blast, Enemy, State, Victim};
use crate::rules::sim::systems::{fire, pickups};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::{Point, Portable, Ranking, Ticks};

/// Ticks between the things that are flung, and one in how many holds a pick-up.
const VOLLEY: Ticks = Ticks(7);
const PRIZES: u32 = 3;

/// Each piece throws the next, a little further round.
pub(super) fn fling(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    let Effect { reach, count, .. } = active.effect;
    if is_starting(state, active) {
        if active.piece + 1 < count {
            let next = state.active_effects.push_mut(active.clone());
            next.piece += 1;
            next.begins = state.now + VOLLEY;
            next.direction = active.direction.turned(TAU / count as f32);
        }
        active.target = active.origin + active.direction * reach * state.dice.range(0.45, 1.0);
    }
    if has_flown(state, active) {
        crush(state, setup, active);
        let tile = active.at.tile();
        let is_prize = active.effect.of.is_none()
            && active.piece.is_multiple_of(PRIZES)
            && state.ground.is_walkable(tile);
        if let Some(&boost) = state.dice.pick(setup.version.boosts())
            && is_prize
        {
            pickups::put(state, setup, tile, boost);
        }
    }
}

/// It comes down where its blast will wreck the most, in the outer half of its reach.
pub(super) fn launch(state: &mut State, _setup: &Setup, active: &mut ActiveEffect) {
    let Effect { reach, radius, .. } = active.effect;
    if is_starting(state, active) {
        let places = buildings_within(state, active.origin, reach).map(|it| it.lot.centre());
        let riches = |at: &Point| {
            buildings_within(state, *at, radius).map(|it| u32::from(it.size.get())).sum::<u32>()
        };
        let best = places.filter(|at| at.distance(active.origin) >= reach / 2.0).max_by_key(riches);
        active.target = best.unwrap_or(active.origin + active.direction * reach);
    }
    if has_flown(state, active) {
        explode(state, active, active.target);
    }
}

/// It falls straight ahead.
pub(super) fn drop(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    active.target = active.origin + active.direction * active.effect.reach;
    if has_flown(state, active) {
        crush(state, setup, active);
    }
}

/// Its time is the fuse.
pub(super) fn blast(state: &mut State, _setup: &Setup, active: &mut ActiveEffect) {
    if state.now >= active.ends() {
        explode(state, active, active.origin);
    }
}

fn explode(state: &mut State, active: &ActiveEffect, at: Point) {
    let Effect { radius, hits, .. } = active.effect;
    state.blasts.push(Blast { at, radius, hits, goes_off: state.now, by: active.culprit() });
}

fn has_flown(state: &State, active: &mut ActiveEffect) -> bool {
    active.at = active.origin.lerp(active.target, active.share(state.now));
    state.now >= active.ends()
}

/// It leaps to the nearest enemy, or else to the tallest building, that it has not yet struck.
pub(super) fn lightning(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    let Effect { reach, count, .. } = active.effect;
    if active.piece >= count || active.piece as f32 > active.share(state.now) * count as f32 {
        return;
    }
    active.piece += 1;
    let from = active.at;
    let enemies =
        state.army.enemies.iter().filter(|it| !active.struck.contains(&Victim::Enemy(it.id)));
    let near = enemies.filter(|enemy| enemy.at.distance(from) <= reach);
    if let Some(&Enemy { id, at, .. }) = near.least_by(|enemy| enemy.at.distance(from)) {
        active.at = at;
        strike_enemies(state, setup, active, |enemy| enemy.id == id);
    } else {
        // It keeps near its source, where it can be watched.
        let fresh = buildings_within(state, active.origin, reach)
            .filter(|it| !active.struck.contains(&Victim::Building(it.id)));
        let Some(building) = fresh.max_by_key(|it| it.hits) else { return };
        active.struck.insert(Victim::Building(building.id));
        active.at = building.lot.centre();
        strike_all(state, setup, active, &[building], from);
        fire::ignite(state, setup, active.by, building);
    }
    state.events.push(Event::Bolt { by: active.by, from, to: active.at });
}
