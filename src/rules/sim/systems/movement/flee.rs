//! Fleeing along a route through the streets, and out by a connection.

use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::State;

pub fn flee(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let enemy = &mut state.army.enemies[index];
    let Some(next) = enemy.route.last().map(|tile| tile.centre()) else {
        state.army.targets_escaped +=
            u32::from(setup.mission.goal.target() == Some(setup.kind_of(enemy).id));
        state.army.remove(index);
        return;
    };
    enemy.facing = (next - enemy.at).normalize_or(enemy.facing);
    enemy.at = enemy.at.approach(next, distance);
    enemy.route.pop_if(|_| enemy.at == next);
}
