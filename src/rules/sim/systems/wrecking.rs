//! What follows when a monster destroys an enemy, a person or a car, by whatever means.

use std::collections::BTreeSet;

use super::{energy, pedestrians, scoring, traffic, trains};
use crate::rules::content::{EnemyKind, Movement, Weapon};
use crate::rules::sim::cause::Culprit;
use crate::rules::sim::state::{Enemy, Engine, Stance, State, Victim};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::Point;

/// A boss is dazed by a blow of this many hits or more.
const HEAVY: u8 = 3;

/// Harms the enemies, people and cars in an area. `covers` is given a place and the side of the body
/// there. An enemy that is in `struck` is spared, and any other joins it.
pub(crate) fn damage_area(
    state: &mut State,
    setup: &Setup,
    by: Culprit,
    hits: u8,
    struck: &mut BTreeSet<Victim>,
    covers: impl Fn(Point, f32) -> bool,
) {
    harm_enemies(state, setup, by, hits, |enemy, kind| {
        covers(enemy.at, kind.body) && struck.insert(Victim::Enemy(enemy.id))
    });
    squash_people(state, setup, by.seat, |at| covers(at, 0.0));
    crush_cars(state, setup, by.seat, |at| covers(at, 0.0));
}

/// Deals `hits` to each enemy that `is_caught`, and says whether there was one. One in the middle
/// of a leap is out of reach.
pub(crate) fn harm_enemies(
    state: &mut State,
    setup: &Setup,
    by: Culprit,
    hits: u8,
    mut is_caught: impl FnMut(&Enemy, &EnemyKind) -> bool,
) -> bool {
    let mut has_hit = false;
    for index in (0..state.army.enemies.len()).rev() {
        let enemy = &mut state.army.enemies[index];
        let kind = setup.kind_of(enemy);
        if !is_caught(enemy, kind) || hits == 0 || enemy.is_using(Weapon::Leap, kind) {
            continue;
        }
        has_hit = true;
        if kind.moves.is_unstoppable() || setup.weakness(kind).is_some() {
            shrug_off(state, setup, index, hits);
            continue;
        }
        enemy.health = enemy.health.saturating_sub(hits.into());
        if enemy.health == 0 {
            wreck_enemy(state, setup, by, index);
        } else {
            if hits >= HEAVY && !kind.moves.keeps_to_tiles() {
                enemy.stance = Stance::Dazed { until: state.now + setup.rules().army.daze.ticks() };
            }
            state.events.push(Event::EnemyHarmed { by: by.seat, at: enemy.at });
        }
    }
    has_hit
}

/// A heavy blow puts a rival off its food.
fn shrug_off(state: &mut State, setup: &Setup, index: usize, hits: u8) {
    let enemy = &mut state.army.enemies[index];
    match setup.kind_of(enemy).moves {
        Movement::Grazes if hits >= HEAVY && enemy.stance.is_free() => {
            enemy.stance = Stance::Dazed { until: state.now + setup.rules().army.daze.ticks() };
        }
        Movement::Grazes | Movement::Rolls => {}
        _ => state.events.push(Event::Glanced { at: enemy.at }),
    }
}

/// The last enemy takes its index.
pub(crate) fn wreck_enemy(state: &mut State, setup: &Setup, culprit: Culprit, index: usize) {
    let Culprit { seat: by, cause } = culprit;
    let enemy = state.army.remove(index);
    let kind = setup.kind_of(&enemy);
    let Enemy { at, facing, .. } = enemy;
    state.events.push(Event::EnemyWrecked { by, cause, at, facing, kind: enemy.kind });
    count_enemy(state, setup, by, at, kind);
    for &effect in &kind.death {
        state.set_off(effect, Cause::Boss.by(by), at, facing);
    }
}

pub(crate) fn count_enemy(state: &mut State, setup: &Setup, by: Seat, at: Point, kind: &EnemyKind) {
    state.tally.enemies += 1;
    if setup.has_plot() {
        *state.script.wrecked.entry(kind.id).or_default() += 1;
    }
    // A level that has neither is a released one, whose scores must stand.
    if setup.is_boss(kind) && (kind.weakness.is_some() || !setup.mission.growth.is_empty()) {
        scoring::score_flat(state, by, at, kind.score);
    } else {
        scoring::score_wreck(state, setup, by, at, kind.score);
    }
    energy::feed(state, setup, by, at, kind.energy);
    if setup.is_target(kind) {
        state.army.targets_wrecked += 1;
        state.events.push(Event::GoalAdvanced);
    }
}

/// Squashes each person that `is_caught`, which charges the roar.
pub(crate) fn squash_people(
    state: &mut State,
    setup: &Setup,
    by: Seat,
    is_caught: impl Fn(Point) -> bool,
) {
    let mut caught = state.people.sweep(|at, _| is_caught(at));
    while let Some(index) = caught.next(&state.people) {
        if state.now >= state.people[index].safe_until {
            let at = pedestrians::squash(state, index, Some(by));
            state.tally.people += 1;
            scoring::score(state, setup, by, at, setup.rules().people.score);
            energy::feed(state, setup, by, at, setup.perks(by).people_energy);
            charge_roar(state, setup, by);
        }
    }
}

fn charge_roar(state: &mut State, setup: &Setup, by: Seat) {
    let monster = &mut state.monsters[by];
    let roar = &setup.monster(by).roar;
    if monster.charges < roar.charges {
        monster.squashed += 1;
        if monster.squashed == roar.people_per_charge {
            monster.charges += 1;
            monster.squashed = 0;
            state.events.push(Event::RoarCharged { seat: by });
        }
    }
}

/// Flattens each car and fire engine that `is_caught`, and derails a train.
pub(crate) fn crush_cars(
    state: &mut State,
    setup: &Setup,
    by: Seat,
    is_caught: impl Fn(Point) -> bool,
) {
    let mut caught = state.traffic.cars.sweep(|at, _| is_caught(at));
    while let Some(index) = caught.next(&state.traffic.cars) {
        let at = traffic::flatten(state, index, Some(by));
        count_car(state, setup, by, at);
    }
    while let Some(index) = state.fires.engines.iter().position(|engine| is_caught(engine.at)) {
        let Engine { at, facing, .. } = state.fires.engines.remove(index);
        state.events.push(Event::EngineWrecked { by, at, facing });
        count_car(state, setup, by, at);
        energy::feed(state, setup, by, at, setup.rules().fire.engines.energy);
    }
    trains::derail(state, setup, by, is_caught);
}

pub(crate) fn count_car(state: &mut State, setup: &Setup, by: Seat, at: Point) {
    state.tally.cars += 1;
    scoring::score_wreck(state, setup, by, at, setup.rules().cars.score);
}
