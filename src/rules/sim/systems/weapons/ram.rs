//! A charge along the line that the wind-up showed. A small rammer that meets a wall is wrecked.

use crate::rules::content::{Attack, Cause};
use crate::rules::sim::Setup;
use crate::rules::sim::state::State;
use crate::rules::sim::systems::{demolition, energy, wrecking};
use crate::rules::units::Ticks;

pub(super) fn charge(
    state: &mut State,
    setup: &Setup,
    index: usize,
    attack: &Attack,
    is_last: bool,
) -> bool {
    let enemy = &state.army.enemies[index];
    let kind = setup.kind_of(enemy);
    let next = enemy.at + enemy.aim * attack.speed * Ticks::STEP;
    let is_blocked = if kind.moves.keeps_to_tiles() {
        !state.ground.bears(kind.moves, next.tile())
    } else {
        !state.ground.terrain().contains(next.tile())
            || demolition::is_tower(state, setup, next.tile())
    };
    if !is_blocked {
        let enemy = &mut state.army.enemies[index];
        enemy.at = next;
        enemy.facing = enemy.aim;
        demolition::flatten_under(state, setup, index);
    }
    let is_low = !kind.moves.is_airborne();
    if let Some(seat) = energy::touched(state, setup, next, kind.body / 2.0, is_low) {
        energy::hurt(state, setup, seat, state.army.enemies[index].harm(), attack.damage);
    }
    if (is_blocked || is_last) && kind.moves.keeps_to_tiles() {
        let tile = state.army.enemies[index].at.tile();
        if is_blocked || state.army.holder(tile).is_some() {
            // Whoever it was charging at, the first seat is fed.
            wrecking::wreck_enemy(
                state,
                setup,
                Cause::Blunder.by(state.first_monster().seat),
                index,
            );
        } else {
            state.army.head_for(index, tile);
        }
    }
    !is_blocked && !is_last
}
