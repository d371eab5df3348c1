//! A shot that crosses its whole line at once, through any building. The line is fixed as it winds up.

use crate::rules::content::Attack;
use crate::rules::sim::state::State;
use crate::rules::sim::systems::{crushing, energy};
use crate::rules::sim::{Event, Setup};

pub(super) fn fire(state: &mut State, setup: &Setup, index: usize, attack: &Attack) {
    let enemy = &mut state.army.enemies[index];
    enemy.facing = enemy.aim;
    let from = enemy.at;
    let harm = enemy.harm();
    let aim = enemy.aim;
    let hits = setup.kind_of(enemy).wrecks.unwrap_or(0);
    state.events.push(Event::RailFired { from, to: from + aim * attack.carry() });
    for step in 1..=attack.carry() as u32 {
        crushing::shell(state, setup, from + aim * step as f32, attack.radius, hits);
    }
    for seat in state.seats() {
        let gap = state.monsters[seat].at - from;
        let width = attack.radius + setup.half_bulk(seat, state.forms[seat]);
        if (0.0..=attack.carry()).contains(&gap.dot(aim)) && gap.perp_dot(aim).abs() <= width {
            energy::hurt(state, setup, seat, harm, attack.damage);
        }
    }
}
