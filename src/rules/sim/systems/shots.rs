//! What has been fired: shells fly, and marks are hit.

use super::energy;
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Mark, Shell, State};
use crate::rules::units::Ticks;

/// A shell bursts on a monster, on a building, or when its time is up. It passes through a
/// monster that is phasing.
pub fn fly_shells(state: &mut State, setup: &Setup) {
    let reach = setup.rules().monster.body / 2.0 + Shell::HALF;
    for index in (0..state.shells.len()).rev() {
        let shell = &mut state.shells[index];
        (shell.was, shell.at) = (shell.at, shell.at + shell.velocity * Ticks::STEP);
        let Shell { at, damage, bursts, is_high, .. } = *shell;
        let is_spent = match state.monster_within(reach, at) {
            Some(monster) if state.monsters[monster].phasing_to.is_some() => {
                energy::feed(state, setup, monster, at, setup.perks.shell_energy);
                setup.perks.shell_energy > 0.0
            }
            Some(monster) => {
                energy::hurt(state, setup, monster, damage);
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
pub fn land_marks(state: &mut State, setup: &Setup) {
    while let Some(index) = state.marks.iter().position(|mark| mark.lands <= state.now) {
        let Mark { at, radius, damage, weapon, .. } = state.marks.remove(index);
        state.events.push(Event::MarkLanded { at, radius, weapon });
        for monster in 0..state.monsters.len() {
            if state.monsters[monster].at.distance(at) <= radius {
                energy::hurt(state, setup, monster, damage);
            }
        }
    }
}
