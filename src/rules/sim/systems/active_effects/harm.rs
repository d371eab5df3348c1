//! What the kinds of effect share. One strikes each building and enemy once.

use crate::rules::content::{Effect, Matter};
use crate::rules::sim::state::{ActiveEffect, Building, Enemy, Stance, State, Victim};
use crate::rules::sim::systems::{bosses, demolition, fire, wrecking};
use crate::rules::sim::{Cause, Event, Setup};
use crate::rules::units::{Heading, Point, Ticks};

pub(super) fn is_starting(state: &State, active: &ActiveEffect) -> bool {
    state.now == active.begins + Ticks(1)
}

/// The standing buildings with a tile in a circle. A wide one comes up once for each.
pub(super) fn buildings_within(
    state: &State,
    centre: Point,
    radius: f32,
) -> impl Iterator<Item = Building> {
    centre.circle(radius).filter_map(|tile| state.ground.standing(tile))
}

/// Those that it has not struck before, which from now on it has.
pub(super) fn fresh_buildings(
    state: &State,
    active: &mut ActiveEffect,
    centre: Point,
    radius: f32,
) -> Vec<Building> {
    buildings_within(state, centre, radius)
        .filter(|it| active.struck.insert(Victim::Building(it.id)))
        .collect()
}

pub(super) fn spares(state: &State, setup: &Setup, active: &ActiveEffect, it: Building) -> bool {
    active.culprit().cause == Cause::Mutation && bosses::needs(state, setup, it)
}

/// Strikes them away from `from`.
pub(super) fn strike_all(
    state: &mut State,
    setup: &Setup,
    active: &ActiveEffect,
    buildings: &[Building],
    from: Point,
) {
    let Effect { hits, of, .. } = active.effect;
    for &building in buildings {
        if spares(state, setup, active, building) {
            continue;
        }
        let blow = Heading::nearest(building.lot.centre() - from);
        demolition::strike(state, setup, active.culprit(), building.lot.corner, blow, hits);
        match of {
            Some(Matter::Fire) => fire::set_alight(state, active.by, building),
            Some(Matter::Ice) => frost(state, building),
            _ => {}
        }
    }
}

/// Leaves any standing building but a monument with one hit.
pub(super) fn frost(state: &mut State, building: Building) {
    let hits = state.ground.hits_of(building);
    if building.monument.is_none() && hits > 0 {
        state.ground.weaken(building, hits - 1);
        state.fires.put_out(building);
        state.events.push(Event::Frozen { building });
    }
}

pub(super) fn strike_enemies(
    state: &mut State,
    setup: &Setup,
    active: &mut ActiveEffect,
    is_caught: impl Fn(&Enemy) -> bool,
) {
    wrecking::harm_enemies(state, setup, active.culprit(), active.effect.hits, |enemy, _| {
        is_caught(enemy) && active.struck.insert(Victim::Enemy(enemy.id))
    });
}

/// Wrecks all within its radius, as a thing that is heavy does.
pub(super) fn crush(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    let centre = active.at;
    let radius = active.effect.radius;
    let covers = |at: Point, body: f32| at.distance(centre) <= radius + body / 2.0;
    wrecking::damage_area(
        state,
        setup,
        active.culprit(),
        active.effect.hits,
        &mut active.struck,
        covers,
    );
    let buildings = fresh_buildings(state, active, centre, radius);
    strike_all(state, setup, active, &buildings, centre + -active.direction * radius);
}

/// An attack that has begun runs its course.
pub(super) fn daze(state: &mut State, centre: Point, radius: f32, until: Ticks) {
    for enemy in state.army.enemies.iter_mut().filter(|enemy| enemy.at.distance(centre) <= radius) {
        if !matches!(enemy.stance, Stance::Attacking { .. }) {
            enemy.stance = Stance::Dazed { until };
        }
    }
}
