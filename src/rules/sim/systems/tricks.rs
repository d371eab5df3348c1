//! Tricks are spotted in a tick's events. A fresh one is *lit* for a time, and multiplies the combo.
//!
//! One that is done again while it is lit only pays, and less each time. So the way to a high
//! multiplier is to keep doing different ones. Being hurt puts them all out.

use super::{conditions, scoring};
use crate::rules::content::{Casualty, Cause, Trick, TrickRules};
use crate::rules::sim::state::State;
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::{Seconds, Ticks};

/// The least time from a trick to the same again.
const REST: Seconds = Seconds(1.0);

pub(crate) fn spot(state: &mut State, setup: &Setup) {
    let Some(rules) = setup.rules().combo.tricks else { return };
    // A trick's own events come after these, and are no part of any other.
    for index in 0..state.events.len() {
        let event = state.events[index];
        if let Event::MonsterHurt { .. } = event {
            scoring::put_out_tricks(state);
        }
        for (place, trick) in setup.tuning.tricks.iter().enumerate() {
            if let Some(by) = deed(setup, trick, event)
                && completes(state, setup, place, by)
            {
                perform(state, setup, rules, place, by);
            }
        }
    }
}

/// Whose deed towards a trick an event is, if it is one.
fn deed(setup: &Setup, trick: &Trick, event: Event) -> Option<Seat> {
    let is_by = |cause: Option<Cause>| trick.by.is_none() || trick.by == cause;
    match (trick.fell, event) {
        (None, _) => {
            let (feat, by) = conditions::feat(setup, event)?;
            (trick.did == Some(feat)).then_some(by)
        }
        (Some(wanted), Event::Collapsed { building, by, cause, .. }) if is_by(cause) => {
            let is_wanted = conditions::casualties(setup, building).any(|it| it == wanted);
            is_wanted.then_some(by?)
        }
        (Some(Casualty::Enemy), Event::EnemyWrecked { by, kind, cause, .. }) => {
            let flies = setup.tuning.enemies[kind].moves.is_airborne();
            (is_by(Some(cause)) && (flies || !trick.aircraft)).then_some(by)
        }
        (Some(Casualty::Person), Event::PersonSquashed { by, .. })
        | (Some(Casualty::Car), Event::CarWrecked { by, .. }) => by,
        (Some(Casualty::Train), Event::Derailed { by, .. }) => Some(by),
        _ => None,
    }
}

/// Counts a deed, and says whether that was the last that the trick needs.
fn completes(state: &mut State, setup: &Setup, place: usize, by: Seat) -> bool {
    let trick = &setup.tuning.tricks[place];
    let now = state.now;
    let percent = 100.0 * state.monsters[by].energy / setup.most_energy(by);
    let own = &mut state.tricks[place];
    if now < own.rests_until || trick.energy.is_some_and(|most| percent > most) {
        return false;
    }
    let within = trick.within.map_or(Ticks(0), Seconds::ticks);
    own.deeds.retain(|&then| now - then <= within);
    own.deeds.push_back(now);
    own.deeds.len() >= trick.count as usize
}

fn perform(state: &mut State, setup: &Setup, rules: TrickRules, place: usize, by: Seat) {
    let now = state.now;
    let own = &mut state.tricks[place];
    if own.is_lit(now) {
        own.repeats += 1;
    } else {
        own.repeats = 0;
        own.lit_until = now + rules.lit.ticks();
    }
    own.deeds.clear();
    own.rests_until = now + REST.ticks();
    own.times += 1;
    let repeats = own.repeats;
    let whole = setup.tuning.tricks[place].score as f32;
    let points = (0..repeats).fold(whole, |points, _| points * rules.fade);
    state.events.push(Event::Trick { by, trick: place, repeats });
    scoring::score_wreck(state, setup, by, state.monsters[by].at, points as u32);
}
