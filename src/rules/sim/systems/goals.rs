//! How near a level is to its goal, and whether it has been won or lost.

use super::scoring;
use crate::rules::content::{Goal, Special};
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Defeat, Enemy, Outcome, State};
use crate::rules::units::{Point, Ticks};

/// The level is won when `done` reaches `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub done: u32,
    pub total: u32,
    pub time_left: Option<Ticks>,
}

pub fn standing(state: &State, setup: &Setup) -> Standing {
    let count = |done: u32, total: u32| Standing { done, total, time_left: None };
    match setup.mission.goal {
        Goal::Destruction { amount } => count(state.tally.destruction, amount),
        Goal::Clock { amount, limit } => Standing {
            time_left: Some((limit * setup.factors().time_limit).ticks() - state.now),
            ..count(state.tally.destruction, amount)
        },
        Goal::Survival { limit } => Standing {
            time_left: Some(limit.ticks() - state.now),
            ..count(state.now.0, limit.ticks().0)
        },
        Goal::Landmarks => {
            let [fallen, left] = [false, true].map(|is_standing| {
                state.ground.find(Special::Landmark, is_standing).count() as u32
            });
            count(fallen, fallen + left)
        }
        Goal::Convoy { count: trucks, .. } => count(state.army.targets_wrecked, trucks),
        Goal::Boss { kind } => {
            let health = setup.tuning.enemies[setup.tuning.place_of(kind)].health;
            let alive = if state.army.targets_wrecked > 0 { 0 } else { health };
            count(health - targets(state, setup).next().map_or(alive, |boss| boss.health), health)
        }
    }
}

/// The trucks or the boss.
pub fn targets<'a>(state: &'a State, setup: &Setup) -> impl Iterator<Item = &'a Enemy> + use<'a> {
    let wanted = setup.mission.goal.target().map(|id| setup.tuning.place_of(id));
    let enemies = if wanted.is_some() { &state.army.enemies[..] } else { &[] };
    enemies.iter().filter(move |enemy| Some(enemy.kind) == wanted)
}

/// Where the monster should go: to each target, and to each landmark or the plant that guards it.
pub fn objectives<'a>(state: &'a State, setup: &Setup) -> impl Iterator<Item = Point> + use<'a> {
    let is_wanted = setup.mission.goal == Goal::Landmarks;
    let landmarks =
        state.ground.find(Special::Landmark, true).filter(move |_| is_wanted).map(|landmark| {
            state
                .ground
                .fences
                .iter()
                .find(|fence| fence.encloses(landmark))
                .map_or(landmark, |fence| fence.plant)
                .centre()
        });
    targets(state, setup).map(|enemy| enemy.at).chain(landmarks)
}

/// The win comes first when both fall on one tick.
pub fn judge(state: &mut State, setup: &Setup) {
    scoring::expire_combo(state);
    let Standing { done, total, time_left } = standing(state, setup);
    let energy: f32 = state.monsters.iter().map(|monster| monster.energy).sum();
    // A shot that left a sliver for the drain to take is still to blame.
    let is_under_fire = state
        .monsters
        .iter()
        .any(|monster| state.now <= monster.mercy_until.max(monster.held_until));
    let outcome = if done >= total {
        state.tally.energy_bonus = energy as u64 * u64::from(setup.rules().monster.energy_bonus);
        state.tally.score += state.tally.energy_bonus;
        Outcome::Won
    } else if energy <= 0.0 {
        Outcome::Lost(if is_under_fire { Defeat::Shot } else { Defeat::Starved })
    } else if state.army.targets_escaped > 0 {
        Outcome::Lost(Defeat::Escaped)
    } else if time_left == Some(Ticks(0)) {
        Outcome::Lost(Defeat::TimeUp)
    } else {
        return;
    };
    state.outcome = Some(outcome);
    state.events.push(if outcome == Outcome::Won { Event::Won } else { Event::Lost });
}
