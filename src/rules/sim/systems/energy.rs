//! Energy is both health and clock.

use super::scoring;
use crate::rules::content::Boost;
use crate::rules::sim::state::{Harm, Monster, State};
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::{Point, Ticks};

pub(crate) fn drain(state: &mut State, setup: &Setup) {
    let is_on_a_roll = scoring::multiplier(state, setup) > 1;
    for seat in state.seats() {
        let relief = if is_on_a_roll { setup.perks(seat).combo_relief } else { 0.0 };
        let rate = setup.monster(seat).stats.drain
            * setup.factors().drain
            * (1.0 - relief)
            * setup.bulk(state.forms[seat]).map_or(1.0, |bulk| bulk.drain);
        let is_waiting = setup.monster(seat).stats.drain_waits && !state.has_stirred;
        let is_feasting = state.monsters[seat].has(Boost::Feast, state.now);
        if !setup.assists.no_drain && !is_waiting && !is_feasting {
            take(state, setup, seat, Harm::Drain, rate * Ticks::STEP);
        }
    }
}

pub(crate) fn feed(state: &mut State, setup: &Setup, seat: Seat, from: Point, energy: f32) {
    let energy = energy * setup.bulk(state.forms[seat]).map_or(1.0, |bulk| bulk.appetite);
    give(state, setup, seat, from, energy);
}

/// The same to every form.
pub(crate) fn give(state: &mut State, setup: &Setup, seat: Seat, from: Point, energy: f32) {
    if state.outcome.is_none() && energy > 0.0 && state.monsters[seat].is_up() {
        let monster = &mut state.monsters[seat];
        let held = if monster.is_aloft() { &mut monster.crop } else { &mut monster.energy };
        *held = (*held + energy).min(setup.most_energy(seat));
        state.events.push(Event::MonsterFed { seat, from, energy });
    }
}

/// Nothing touches a monster that is roaring, phasing, warded or fallen.
pub(crate) fn is_exposed(state: &State, seat: Seat) -> bool {
    let monster = &state.monsters[seat];
    monster.is_up()
        && state.now >= monster.roar_until
        && monster.phasing_to.is_none()
        && !monster.has(Boost::Ward, state.now)
}

/// A monster that is up, and that touches a square body of half this side. What `is_low` passes
/// under one that is flying, unless it is phasing.
pub(crate) fn touched(
    state: &State,
    setup: &Setup,
    at: Point,
    half: f32,
    is_low: bool,
) -> Option<Seat> {
    let touches = |monster: &&Monster| {
        monster.at.within(setup.half_bulk(monster.seat, state.forms[monster.seat]) + half, at)
            && !(is_low && monster.is_aloft() && monster.phasing_to.is_none())
    };
    state.up().find(touches).map(|monster| monster.seat)
}

/// What multiplies the damage of an attack on this seat.
fn damage_factor(setup: &Setup, seat: Seat) -> f32 {
    setup.factors().damage
        * setup.monster(seat).species.damage
        * setup.rules().army.damage.unwrap_or(1.0)
}

/// Does nothing to a monster that has just been hurt.
pub(crate) fn hurt(state: &mut State, setup: &Setup, seat: Seat, harm: Harm, damage: f32) {
    if is_exposed(state, seat) && state.now >= state.monsters[seat].mercy_until && damage > 0.0 {
        let victim = &mut state.monsters[seat];
        let damage = damage * damage_factor(setup, seat);
        victim.mercy_until = state.now + setup.monster(seat).stats.mercy.ticks();
        state.tally.hurts += 1;
        state.events.push(Event::MonsterHurt { seat, at: victim.at, damage });
        take(state, setup, seat, harm, damage);
    }
}

/// Slows a monster for this tick, and drains it at this rate a second.
pub(crate) fn hold(state: &mut State, setup: &Setup, seat: Seat, harm: Harm, damage: f32) {
    state.tally.hurts += u32::from(state.now > state.monsters[seat].held_until);
    state.monsters[seat].held_until = state.now + Ticks(2);
    take(state, setup, seat, harm, damage * damage_factor(setup, seat) * Ticks::STEP);
}

pub(crate) fn take(state: &mut State, setup: &Setup, seat: Seat, harm: Harm, energy: f32) {
    if !setup.assists.invincible {
        let held = &mut state.monsters[seat].energy;
        state.losses.add(harm, energy.min(*held));
        *held = (*held - energy).max(0.0);
    }
}
