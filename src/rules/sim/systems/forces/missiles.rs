//! Things that go through the air.

use std::f32::consts::TAU;

use super::harm::{buildings_within, crush, is_starting, strike_all, strike_enemies};
use crate::rules::content::Effect;
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Blast, Force, Pickup, State, Victim};
use crate::rules::sim::systems::fire;
use crate::rules::units::{Point, Portable, Ticks};

/// Ticks between the things that are flung, and one in how many holds a pick-up.
const VOLLEY: Ticks = Ticks(7);
const PRIZES: u32 = 3;

/// Each piece throws the next, a little further round.
pub(super) fn fling(state: &mut State, setup: &Setup, force: &mut Force) {
    let Effect { reach, radius, count, .. } = force.effect;
    if is_starting(state, force) {
        if force.piece + 1 < count {
            let direction = force.direction.turned(TAU / count as f32);
            state.forces.push(Force {
                piece: force.piece + 1,
                begins: state.now + VOLLEY,
                direction,
                ..force.clone()
            });
        }
        force.target = force.origin + force.direction * reach * state.dice.range(0.45, 1.0);
    }
    if has_flown(state, force) {
        crush(state, setup, force, force.at, radius);
        let tile = force.at.tile();
        let is_prize = force.effect.of.is_none()
            && force.piece.is_multiple_of(PRIZES)
            && state.ground.is_walkable(tile);
        if let Some(&boost) = state.dice.pick(setup.version.boosts())
            && is_prize
        {
            state.pickups.push(Pickup {
                tile,
                boost,
                fades: state.now + setup.rules().pickups.lies.ticks(),
            });
        }
    }
}

/// It comes down where its blast will wreck the most, in the outer half of its reach.
pub(super) fn launch(state: &mut State, _setup: &Setup, force: &mut Force) {
    let Effect { reach, radius, hits, .. } = force.effect;
    if is_starting(state, force) {
        let places = buildings_within(state, force.origin, reach).map(|it| it.lot.centre());
        let riches = |at: &Point| {
            buildings_within(state, *at, radius).map(|it| u32::from(it.size.get())).sum::<u32>()
        };
        let best = places.filter(|at| at.distance(force.origin) >= reach / 2.0).max_by_key(riches);
        force.target = best.unwrap_or(force.origin + force.direction * reach);
    }
    if has_flown(state, force) {
        state.blasts.push(Blast {
            at: force.target,
            radius,
            hits,
            goes_off: state.now,
            by: force.culprit(),
        });
    }
}

/// It falls straight ahead.
pub(super) fn drop(state: &mut State, setup: &Setup, force: &mut Force) {
    force.target = force.origin + force.direction * force.effect.reach;
    if has_flown(state, force) {
        crush(state, setup, force, force.at, force.effect.radius);
    }
}

/// Its time is the fuse.
pub(super) fn blast(state: &mut State, _setup: &Setup, force: &mut Force) {
    let Effect { radius, hits, .. } = force.effect;
    if state.now >= force.ends() {
        state.blasts.push(Blast {
            at: force.origin,
            radius,
            hits,
            goes_off: state.now,
            by: force.culprit(),
        });
    }
}

fn has_flown(state: &State, force: &mut Force) -> bool {
    force.at = force.origin.lerp(force.target, force.share(state.now));
    state.now >= force.ends()
}

/// It leaps to the nearest enemy, or else to the tallest building, that it has not yet struck.
pub(super) fn lightning(state: &mut State, setup: &Setup, force: &mut Force) {
    let Effect { reach, count, .. } = force.effect;
    if force.piece >= count || force.piece as f32 > force.share(state.now) * count as f32 {
        return;
    }
    force.piece += 1;
    let from = force.at;
    let enemies =
        state.army.enemies.iter().filter(|it| !force.struck.contains(&Victim::Enemy(it.id)));
    let near = enemies.filter(|enemy| enemy.at.distance(from) <= reach);
    let enemy = near.min_by(|a, b| a.at.distance(from).total_cmp(&b.at.distance(from)));
    if let Some((id, at)) = enemy.map(|enemy| (enemy.id, enemy.at)) {
        force.at = at;
        strike_enemies(state, setup, force, |enemy| enemy.id == id);
    } else {
        // It keeps near its source, where it can be watched.
        let fresh = buildings_within(state, force.origin, reach)
            .filter(|it| !force.struck.contains(&Victim::Building(it.id)));
        let Some(building) = fresh.max_by_key(|it| it.hits) else { return };
        force.struck.insert(Victim::Building(building.id));
        force.at = building.lot.centre();
        strike_all(state, setup, force, &[building], from);
        fire::ignite(state, setup, force.by, building);
    }
    state.events.push(Event::Bolt { by: force.by, from, to: force.at });
}
