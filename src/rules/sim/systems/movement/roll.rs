//! Rolling straight across the city, unable to stop. Each building that it meets costs it a life.

use crate::rules::sim::state::State;
use crate::rules::sim::systems::demolition;
use crate::rules::sim::systems::runway::{runway, touched};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::Heading;

pub(crate) fn roll(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let [from, to] = runway(&setup.city);
    let enemy = &mut state.army.enemies[index];
    enemy.facing = from.towards(to);
    enemy.at = enemy.at.approach(to, distance);
    let at = enemy.at;
    let blow = Heading::nearest(enemy.facing);
    let kind = setup.kind_of(enemy);
    let met = touched(state, at, kind.body).next();
    if let Some(building) = met {
        demolition::raze(state, setup, building, blow, u8::MAX);
        state.army.enemies[index].health -= 1;
        state.events.push(Event::Bumped { at });
    }
    let has_crashed = state.army.enemies[index].health == 0;
    if setup.is_target(kind) {
        state.script.goal_progress.done =
            100 - (100.0 * at.distance(to) / from.distance(to)).ceil().min(100.0) as u32;
        state.script.goal_progress.is_spoilt = has_crashed;
    }
    if has_crashed || at == to {
        state.army.remove(index);
    }
}
