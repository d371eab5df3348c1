//! Alarms go off one after another, each a run away from the last.

use std::ops::RangeInclusive;

use crate::rules::content::Quarry;
use crate::rules::sim::state::{Building, State};
use crate::rules::sim::{Event, Setup};

/// Tiles from a ghost to the next. It is farther from a grown monster.
const RUN: RangeInclusive<f32> = 10.0..=16.0;

pub(crate) fn ring(state: &mut State, setup: &Setup) {
    if setup.goal().r#type.quarry != Quarry::Alarm {
        return;
    }
    let Some(each) = setup.goal().terms().time_limit else { return };
    match state.script.alarm {
        Some(building) if state.ground.hits_of(building) > 0 => return,
        Some(_) => {
            state.script.goal_progress.done += 1;
            state.events.push(Event::GoalAdvanced);
        }
        None => {}
    }
    state.script.alarm = next(state, setup);
    state.script.goal_progress.deadline =
        Some(state.now + (each * setup.factors().time_limit).ticks());
    match state.script.alarm {
        Some(building) => state.events.push(Event::AlarmRang { building }),
        // Where nothing is left to ring, all is quiet.
        None => state.script.goal_progress.done += 1,
    }
}

fn next(state: &mut State, setup: &Setup) -> Option<Building> {
    let ground = &state.ground;
    let middle = state.middle();
    let scale = setup.reach(state.form()).sqrt();
    let standing =
        ground.all_standing().filter(|it| !it.is_wall && !ground.is_fenced(it.lot.corner));
    let is_a_run_away = |it: &Building| RUN.contains(&(it.lot.centre().distance(middle) / scale));
    let nearest = || standing.clone().min_by_key(|it| it.lot.corner.steps_to(middle.tile()));
    state.dice.choose(standing.clone().filter(is_a_run_away)).or_else(nearest)
}
