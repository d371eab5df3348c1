//! Points, and the combo that multiplies them.

use crate::rules::sim::state::State;
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::Point;

/// Points that leave the combo as it is.
pub(crate) fn score(state: &mut State, setup: &Setup, by: Seat, at: Point, points: u32) {
    award(state, setup, by, at, points, None);
}

/// Points for a building or a vehicle, which also lengthens the combo.
pub(crate) fn score_wreck(state: &mut State, setup: &Setup, by: Seat, at: Point, points: u32) {
    sustain_combo(state, setup, by);
    state.tally.combo += 1;
    state.tally.best_combo = state.tally.best_combo.max(state.tally.combo);
    award(state, setup, by, at, points, Some(state.tally.combo));
}

/// Points that the combo does not multiply.
pub(crate) fn score_flat(state: &mut State, by: Seat, at: Point, points: u32) {
    state.tally.score += u64::from(points);
    state.events.push(Event::Scored { by, at, points: points.into(), multiplier: 1, combo: None });
}

/// Every hit does this, so that a tower's many hits do not cost the combo.
pub(crate) fn sustain_combo(state: &mut State, setup: &Setup, by: Seat) {
    state.tally.combo_until = state.now + setup.combo_window(by).ticks();
}

pub(crate) fn expire_combo(state: &mut State) {
    if state.tally.combo > 0 && state.now >= state.tally.combo_until {
        put_out_tricks(state);
        state.events.push(Event::ComboEnded { count: std::mem::take(&mut state.tally.combo) });
    }
}

pub(crate) fn put_out_tricks(state: &mut State) {
    state.tricks.iter_mut().for_each(|trick| trick.lit_until = state.now);
}

pub(crate) fn multiplier(state: &State, setup: &Setup) -> u32 {
    let lit = state.tricks.iter().filter(|trick| trick.is_lit(state.now)).count();
    setup.rules().combo.multiplier(state.tally.combo, lit as u32)
}

fn award(state: &mut State, setup: &Setup, by: Seat, at: Point, points: u32, combo: Option<u32>) {
    let multiplier = multiplier(state, setup);
    let points = u64::from(points) * u64::from(multiplier);
    state.tally.score += points;
    state.events.push(Event::Scored { by, at, points, multiplier, combo });
}
