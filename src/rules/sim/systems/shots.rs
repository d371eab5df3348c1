//! What has been fired: shells fly, and marks are hit.

use super::energy;
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Mark, Shell, State};
use crate::rules::units::Ticks;

/// A shell bursts on a monster, on a building, or when its time is up. It passes through a
/// monster that is phasing.
pub(crate) fn fly_shells(state: &mut State, setup: &Setup) {
    for index in (0..state.shells.len()).rev() {
        let shell = &mut state.shells[index];
        shell.was = shell.at;
        shell.at += shell.velocity * Ticks::STEP;
        let Shell { at, damage, bursts, is_high, .. } = *shell;
        let is_spent = match energy::touched(state, setup, at, Shell::HALF) {
            Some(seat) if state.monsters[seat].phasing_to.is_some() => {
                energy::feed(state, setup, seat, at, setup.perks(seat).shell_energy);
                setup.perks(seat).shell_energy > 0.0
            }
            Some(seat) => {
                energy::hurt(state, setup, seat, damage);
                true
            }
            None => !is_high && state.ground.standing(at.tile()).is_some(),
        };
        if is_spent || state.now >= bursts {
            state.shells.swap_remove(index);
            state.events.push(Event::ShellBurst { at });
        }
    }
}

/// A mark hurts a monster whose middle is inside it.
pub(crate) fn land_marks(state: &mut State, setup: &Setup) {
    while let Some(index) = state.marks.iter().position(|mark| mark.lands <= state.now) {
        let Mark { at, radius, damage, weapon, .. } = state.marks.remove(index);
        state.events.push(Event::MarkLanded { at, radius, weapon });
        for seat in state.seats() {
            if state.monsters[seat].at.distance(at) <= radius {
                energy::hurt(state, setup, seat, damage);
            }
        }
    }
}
