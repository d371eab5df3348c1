//! Destruction makes the monsters grow.

use super::spawning;
use crate::rules::content::{Bulk, Form};
use crate::rules::sim::state::{ActiveEffect, State};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::Seconds;

/// It stands and roars this long as it swells, and nothing hurts it.
const SWELLING: Seconds = Seconds(0.8);

/// One form at a time, and not in the middle of a roar.
pub(crate) fn grow(state: &mut State, setup: &Setup) {
    let rung = Form::GROWN.into_iter().zip(&setup.mission.growth).nth(state.form() as usize);
    let Some((form, &needed)) = rung else { return };
    if state.tally.destruction < needed || state.up().any(|monster| state.now < monster.roar_until)
    {
        return;
    }
    state.forms.fill(form);
    for seat in state.seats() {
        swell(state, setup, seat);
    }
    spawning::answer(state, setup);
}

/// Into the form that it has just been given, if it is up.
pub(super) fn swell(state: &mut State, setup: &Setup, seat: Seat) {
    let form = state.forms[seat];
    let monster = &mut state.monsters[seat];
    if !monster.is_up() {
        return;
    }
    let at = monster.at;
    monster.roar_until = state.now + SWELLING.ticks();
    monster.energy = setup.most_energy(seat);
    state.events.push(Event::Grew { seat, at, form });
    let burst = |bulk: &Bulk| {
        ActiveEffect::new(bulk.burst, Cause::Growth.by(seat), state.now, at, monster.facing)
    };
    state.active_effects.extend(setup.bulk(form).map(burst));
}
