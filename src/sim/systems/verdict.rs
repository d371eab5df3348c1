//! A full Destruct-O-Meter wins the level, and running out of energy loses it.

use super::scoring;
use crate::content::Goal;
use crate::sim::event::Event;
use crate::sim::setup::Setup;
use crate::sim::state::{Defeat, Outcome, State};

/// From 0 to 1.
pub fn progress(state: &State, setup: &Setup) -> f32 {
    let Goal::Destruction(goal) = setup.mission.goal;
    (state.tally.destruction as f32 / goal.max(1) as f32).min(1.0)
}

/// The win comes first when both fall on one tick.
pub fn judge(state: &mut State, setup: &Setup) {
    scoring::expire_combo(state);
    let Goal::Destruction(goal) = setup.mission.goal;
    let energy: f32 = state.monsters.iter().map(|monster| monster.energy).sum();
    if state.tally.destruction >= goal {
        state.tally.energy_bonus = energy as u64 * u64::from(setup.rules().monster.energy_bonus);
        state.tally.score += state.tally.energy_bonus;
        state.outcome = Some(Outcome::Won);
        state.events.push(Event::Won);
    } else if energy <= 0.0 {
        // A shell that left a sliver for the drain to take is still to blame.
        let just_hurt = state.monsters.iter().any(|monster| state.now <= monster.mercy_until);
        state.outcome = Some(Outcome::Lost(if just_hurt { Defeat::Shot } else { Defeat::Starved }));
        state.events.push(Event::Lost);
    }
}
