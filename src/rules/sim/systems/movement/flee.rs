//! Fleeing along a route through the streets, and out by a connection.

use crate::rules::sim::Setup;
use crate::rules::sim::state::State;
use crate::rules::units::Portable;

pub(crate) fn flee(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let enemy = &mut state.army.enemies[index];
    let Some(next) = enemy.route.last().map(|tile| tile.centre()) else {
        state.army.targets_escaped += u32::from(setup.is_target(setup.kind_of(enemy)));
        state.army.remove(index);
        return;
    };
    enemy.facing = (next - enemy.at).unit_or(enemy.facing);
    enemy.at = enemy.at.approach(next, distance);
    enemy.route.pop_if(|_| enemy.at == next);
}
