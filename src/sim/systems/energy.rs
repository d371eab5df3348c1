//! Energy is both health and clock.

use crate::sim::event::Event;
use crate::sim::setup::Setup;
use crate::sim::state::State;
use crate::units::{Point, Ticks};

pub fn drain(state: &mut State, setup: &Setup) {
    for monster in 0..state.monsters.len() {
        take(state, setup, monster, setup.rules().monster.drain * Ticks::STEP);
    }
}

pub fn feed(state: &mut State, setup: &Setup, monster: usize, from: Point, energy: f32) {
    if state.outcome.is_none() {
        let held = &mut state.monsters[monster].energy;
        *held = (*held + energy).min(setup.rules().monster.energy);
        state.events.push(Event::MonsterFed { monster, from, energy });
    }
}

/// Does nothing to a monster that is roaring or has just been hurt.
pub fn hurt(state: &mut State, setup: &Setup, monster: usize, damage: f32) {
    let victim = &mut state.monsters[monster];
    if state.now >= victim.mercy_until.max(victim.roar_until) {
        victim.mercy_until = state.now + setup.rules().monster.mercy.ticks();
        state.events.push(Event::MonsterHurt { at: victim.at, damage });
        take(state, setup, monster, damage);
    }
}

fn take(state: &mut State, setup: &Setup, monster: usize, energy: f32) {
    if !setup.invincible {
        let held = &mut state.monsters[monster].energy;
        *held = (*held - energy).max(0.0);
    }
}
