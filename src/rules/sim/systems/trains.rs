//! Trains cross the city one way and then the other. One that is derailed ploughs on through it.

use super::{energy, scoring, traffic};
use crate::rules::content::Quarry;
use crate::rules::sim::state::{Car, State, Train};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::{Point, Portable, Ticks};

/// It starts and ends this many tiles off the map, out of sight.
const BEYOND: f32 = 12.0;
/// Half the side of the square in which a locomotive flattens cars.
const BUFFERS: f32 = 0.6;

fn is_wanted(setup: &Setup) -> bool {
    setup.goal().r#type.quarry == Quarry::Train
}

/// One that must be caught leaves time to get to the line.
pub(crate) fn first_due(setup: &Setup) -> Ticks {
    if is_wanted(setup) { setup.rules().trains.every.ticks() } else { Ticks(0) }
}

/// Where to wait for the train: beside the monsters, or ahead of one that has already gone by.
pub(crate) fn platform(state: &State, setup: &Setup) -> Option<Point> {
    let line = setup.city.layout()?.railway?;
    let beside = (state.middle() - line.point(0.0)).dot(line.heading.vector());
    let along = state.train.map_or(beside, |it| {
        if it.sense > 0.0 { beside.max(it.head) } else { beside.min(it.head) }
    });
    Some(line.point(along.clamp(0.0, (line.length(setup.city.extent()) - 1) as f32)))
}

pub(crate) fn run_trains(state: &mut State, setup: &Setup) {
    let Some(line) = setup.city.layout().and_then(|layout| layout.railway) else { return };
    let rules = &setup.rules().trains;
    let end = line.length(setup.city.extent()) as f32;
    let Some(train) = &mut state.train else {
        if state.now >= state.next_train {
            let (head, sense) =
                if state.dice.chance(0.5) { (-BEYOND, 1.0) } else { (end + BEYOND, -1.0) };
            state.train = Some(Train { line, head, was: head, sense, length: rules.length });
        }
        return;
    };
    train.was = train.head;
    train.head += train.sense * rules.speed * Ticks::STEP;
    let front = line.point(train.head);
    let clear = BEYOND + Train::COUPLING * rules.length as f32;
    if !(-clear..end + clear).contains(&train.head) {
        state.script.goal_progress.is_spoilt |= is_wanted(setup);
        withdraw(state, setup);
    } else if state.ground.is_road(front.tile()) {
        let is_hit = |car: &Car| car.at.within(BUFFERS, front);
        while let Some(index) = state.traffic.cars.iter().position(is_hit) {
            traffic::flatten(state, index, None);
        }
    }
}

/// If any part of the train `is_caught`, its vehicles leave the rails to left and right.
pub(crate) fn derail(
    state: &mut State,
    setup: &Setup,
    by: Seat,
    is_caught: impl Fn(Point) -> bool,
) {
    let Some(train) = state.train else { return };
    let parts =
        train.vehicles().flat_map(|at| [-0.5, 0.0, 0.5].map(|off| at + train.facing() * off));
    let Some(at) = parts.into_iter().find(|&at| is_caught(at)) else { return };
    state.events.push(Event::Derailed { by, at });
    if is_wanted(setup) {
        state.script.goal_progress.done += 1;
        state.events.push(Event::GoalAdvanced);
    }
    withdraw(state, setup);
    let rules = &setup.rules().trains;
    for (piece, at) in (0..).zip(train.vehicles()) {
        let swerve = state.dice.range(0.3, 0.8) * if piece % 2 == 0 { 1.0 } else { -1.0 };
        let way = train.facing().turned(swerve);
        state.set_off(rules.wreck, Cause::Train.by(by), at, way).piece = piece;
        state.tally.cars += 1;
        scoring::score_wreck(state, setup, by, at, rules.score);
        energy::feed(state, setup, by, at, rules.energy);
    }
}

fn withdraw(state: &mut State, setup: &Setup) {
    state.train = None;
    state.next_train = state.now + setup.rules().trains.every.ticks();
}
