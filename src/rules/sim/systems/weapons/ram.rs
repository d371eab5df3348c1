//! A charge along the line that the wind-up showed. A small rammer that meets a wall is wrecked.

use super::trigger::Trigger;
use crate::rules::content::{Attack, Movement};
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::State;
use crate::rules::sim::systems::{energy, wrecking};
use crate::rules::units::Ticks;

pub const TRIGGER: Trigger = Trigger { tracks: false, fire, sustain: Some(charge) };

fn fire(state: &mut State, _: &Setup, index: usize, _: &Attack) {
    state.army.cast_off(index);
}

fn charge(state: &mut State, setup: &Setup, index: usize, attack: &Attack, is_last: bool) -> bool {
    let enemy = &state.army.enemies[index];
    let (kind, next) = (setup.kind_of(enemy), enemy.at + enemy.aim * attack.speed * Ticks::STEP);
    let is_blocked = if kind.moves.keeps_to_tiles() {
        !if kind.moves == Movement::Sails {
            state.ground.is_navigable(next.tile())
        } else {
            state.ground.is_open(next.tile())
        }
    } else {
        !state.ground.terrain().contains(next.tile())
            || wrecking::is_tower(state, setup, next.tile())
    };
    if !is_blocked {
        let enemy = &mut state.army.enemies[index];
        (enemy.at, enemy.facing) = (next, enemy.aim);
        wrecking::flatten_under(state, setup, index);
    }
    let reach = (kind.body + setup.rules().monster.body) / 2.0;
    if let Some(monster) = state.monster_within(reach, next) {
        energy::hurt(state, setup, monster, attack.damage);
    }
    if (is_blocked || is_last) && kind.moves.keeps_to_tiles() {
        let tile = state.army.enemies[index].at.tile();
        if is_blocked || state.army.holder(tile).is_some() {
            wrecking::wreck_enemy(state, setup, 0, index);
        } else {
            state.army.head_for(index, tile);
        }
    }
    !is_blocked && !is_last
}
