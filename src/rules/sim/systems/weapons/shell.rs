//! A shell or a missile, or a fan of them, slow enough to dodge.

use std::f32::consts::PI;

use crate::rules::content::{Attack, Weapon};
use crate::rules::sim::Setup;
use crate::rules::sim::state::{Shell, State};
use crate::rules::units::Portable;

pub(super) fn fire(state: &mut State, setup: &Setup, index: usize, attack: &Attack) {
    let enemy = &state.army.enemies[index];
    let kind = setup.kind_of(enemy);
    for shell in 0..attack.count {
        let turn =
            (shell as f32 - (attack.count - 1) as f32 / 2.0) * (attack.spread * (PI / 180.0));
        let way = enemy.aim.turned(turn);
        let at = enemy.at + way * kind.body * 0.75;
        state.shells.push(Shell {
            at,
            was: at,
            velocity: way * attack.speed,
            damage: attack.damage,
            harm: enemy.harm(),
            is_high: !kind.moves.keeps_to_tiles(),
            homes: attack.weapon == Weapon::Missile,
            fired: state.now,
            bursts: state.now + attack.time.ticks(),
        });
    }
}
