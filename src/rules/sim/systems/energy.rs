//! Energy is both health and clock.

use crate::rules::content::Boost;
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::State;
use crate::rules::units::{Point, Ticks};

pub fn drain(state: &mut State, setup: &Setup) {
    let is_on_a_roll = setup.rules().combo.multiplier(state.tally.combo) > 1;
    let relief = if is_on_a_roll { setup.perks.combo_relief } else { 0.0 };
    let rate = setup.rules().monster.drain * setup.factors().drain * (1.0 - relief);
    for monster in 0..state.monsters.len() {
        if !setup.assists.no_drain && !state.monsters[monster].has(Boost::Feast, state.now) {
            take(state, setup, monster, rate * Ticks::STEP);
        }
    }
}

pub fn feed(state: &mut State, setup: &Setup, monster: usize, from: Point, energy: f32) {
    if state.outcome.is_none() && energy > 0.0 && state.monsters[monster].is_up() {
        let held = &mut state.monsters[monster].energy;
        *held = (*held + energy).min(setup.most_energy());
        state.events.push(Event::MonsterFed { monster, from, energy });
    }
}

/// Nothing touches a monster that is roaring, phasing, warded or fallen.
pub fn is_exposed(state: &State, monster: usize) -> bool {
    let monster = &state.monsters[monster];
    monster.is_up()
        && state.now >= monster.roar_until
        && monster.phasing_to.is_none()
        && !monster.has(Boost::Ward, state.now)
}

/// Does nothing to a monster that has just been hurt.
pub fn hurt(state: &mut State, setup: &Setup, monster: usize, damage: f32) {
    if is_exposed(state, monster)
        && state.now >= state.monsters[monster].mercy_until
        && damage > 0.0
    {
        let (victim, damage) = (&mut state.monsters[monster], damage * setup.factors().damage);
        victim.mercy_until = state.now + setup.rules().monster.mercy.ticks();
        state.tally.hurts += 1;
        state.events.push(Event::MonsterHurt { at: victim.at, damage });
        take(state, setup, monster, damage);
    }
}

pub fn take(state: &mut State, setup: &Setup, monster: usize, energy: f32) {
    if !setup.assists.invincible {
        let held = &mut state.monsters[monster].energy;
        *held = (*held - energy).max(0.0);
    }
}
