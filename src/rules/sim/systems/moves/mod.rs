//! A titan's own move: a file for each kind, and one that they share.
//!
//! A press of the phase button begins a move when the titan has rested and there is a *target*, and
//! otherwise phases. A cyclone leaves the press its usual use, and begins if the button stays down.
//! A move goes through *stages*, each of which returns the next.

mod attempt;
mod bulldoze;
mod cyclone;
mod hurl;
mod knock;

use std::mem::discriminant;

use attempt::{Attempt, Controls};
use glam::Vec2;

use crate::rules::content::MoveKind;
use crate::rules::sim::state::{Building, MoveStage, State};
use crate::rules::sim::{Command, Event, Seat, Setup};
use crate::rules::units::{Portable, Ticks};

/// A press that begins a move may have been meant as a dodge, so nothing hurts it for this long.
const BRACING: Ticks = Ticks(36);
/// A press that lasts this long is a hold.
const HOLD: Ticks = Ticks(12);
/// The rest after a move that threw nothing.
const RETRY: Ticks = Ticks(90);

/// Returns what is left of the command for the locomotion.
pub(crate) fn make(state: &mut State, setup: &Setup, seat: Seat, command: Command) -> Command {
    let controls = Controls {
        push: command.direction(),
        is_held: command.phases(),
        is_pressed: command.phases() && !state.monsters[seat].phase_held,
    };
    let Some(attempt) = Attempt::of(state, setup, seat, controls) else { return command };
    let own = &state.moves[seat];
    if let Some(stage) = &own.stage {
        state.monsters[seat].phase_held |= stage.has_button();
        advance(state, &attempt);
    } else if !controls.is_held {
        state.moves[seat].since = state.now;
    } else if let Some(target) = own.target.filter(|&it| state.ground.hits_of(it) > 0)
        && is_called_for(&attempt)
    {
        begin(state, &attempt, target);
    }
    let push = match state.moves[seat].stage {
        Some(MoveStage::Tearing(_) | MoveStage::Swinging(_) | MoveStage::Knocking { .. }) => {
            Vec2::ZERO
        }
        Some(MoveStage::Bulldozing(_)) => controls.push.unit_or(state.monsters[seat].facing),
        _ => return command,
    };
    Command::new(push, false).phasing(command.phases())
}

/// Finds each titan its target. One that has fallen, or whose game is over, lets go of what it holds.
pub(crate) fn carry_on(state: &mut State, setup: &Setup) {
    for seat in state.seats() {
        let Some(attempt) = Attempt::of(state, setup, seat, Controls::LETTING_GO) else { continue };
        if state.monsters[seat].is_up() && state.outcome.is_none() {
            state.moves[seat].target = target(state, &attempt);
            if state.now == state.moves[seat].ready {
                state.events.push(Event::MoveReady { seat, at: state.monsters[seat].at });
            }
        } else {
            state.moves[seat].target = None;
            advance(state, &attempt);
        }
    }
}

fn target(state: &State, attempt: &Attempt) -> Option<Building> {
    let own = &state.moves[attempt.seat];
    let monster = &state.monsters[attempt.seat];
    let is_busy = own.stage.is_some() || monster.phasing_to.is_some();
    if is_busy || state.now < own.ready.max(monster.roar_until) {
        return None;
    }
    match attempt.rules.does {
        MoveKind::Cyclone => cyclone::target(state, attempt),
        _ if monster.is_aloft() => None,
        MoveKind::Bulldoze => bulldoze::target(state, attempt),
        MoveKind::Hurl | MoveKind::Knock => attempt.tallest_in_reach(state),
    }
}

fn is_called_for(attempt: &Attempt) -> bool {
    match attempt.rules.does {
        MoveKind::Cyclone => attempt.age >= HOLD,
        _ => attempt.controls.is_pressed,
    }
}

fn begin(state: &mut State, attempt: &Attempt, target: Building) {
    let seat = attempt.seat;
    let monster = &mut state.monsters[seat];
    if attempt.rules.does != MoveKind::Cyclone {
        monster.phase_held = true;
        monster.mercy_until = monster.mercy_until.max(state.now + BRACING);
    }
    state.events.push(Event::MoveBegan { seat, does: attempt.rules.does, at: monster.at });
    state.moves[seat].since = state.now;
    let stage = match attempt.rules.does {
        MoveKind::Hurl => Some(hurl::begin(state, attempt, target)),
        MoveKind::Bulldoze => Some(bulldoze::begin(state, attempt)),
        MoveKind::Cyclone => Some(cyclone::begin(state, attempt)),
        MoveKind::Knock => knock::begin(state, attempt, target),
    };
    state.moves[seat].stage = stage;
}

fn advance(state: &mut State, attempt: &Attempt) {
    let Some(stage) = state.moves[attempt.seat].stage.take() else { return };
    let before = discriminant(&stage);
    let next = match stage {
        MoveStage::Tearing(tower) => Some(hurl::tear(state, attempt, tower)),
        MoveStage::Carrying(wielded) => Some(hurl::carry(state, attempt, wielded)),
        MoveStage::Swinging(wielded) => hurl::swing(state, attempt, wielded),
        MoveStage::Bulldozing(pile) => bulldoze::shove(state, attempt, pile),
        MoveStage::Circling(wake) => cyclone::circle(state, attempt, wake),
        MoveStage::Spinning(cyclone) => cyclone::spin(state, attempt, cyclone),
        MoveStage::Knocking { tower, knocked } => knock::keep_time(state, attempt, tower, knocked),
    };
    let own = &mut state.moves[attempt.seat];
    match &next {
        None => own.ready = own.ready.max(state.now + RETRY),
        Some(stage) if discriminant(stage) != before => own.since = state.now,
        Some(_) => {}
    }
    own.stage = next;
}
