//! Effects under way: what a monument, a train or a mutation has set off.
//!
//! Each kind of effect is a function that runs on every tick of the effect's time.

mod harm;
mod missiles;
mod rollers;
mod spills;
mod waves;

use super::loads;
use crate::rules::content::EffectKind;
use crate::rules::sim::state::{ActiveEffect, State};
use crate::rules::sim::{Event, Setup};

/// Past this many, the newest come to nothing.
const MOST_ACTIVE_EFFECTS: usize = 256;

pub(crate) fn run_effects(state: &mut State, setup: &Setup) {
    // One may set off others, which wait for the next tick.
    let mut active_effects = std::mem::take(&mut state.active_effects);
    active_effects.retain_mut(|active| state.now <= active.begins || work(state, setup, active));
    active_effects.append(&mut state.active_effects);
    active_effects.truncate(MOST_ACTIVE_EFFECTS);
    state.active_effects = active_effects;
}

/// Says whether it goes on.
fn work(state: &mut State, setup: &Setup, active: &mut ActiveEffect) -> bool {
    let by = active.by;
    let does = active.effect.does;
    // A thing of another matter does not sound or end as the usual one does.
    let is_usual = active.effect.of.is_none() && active.load.is_none();
    if harm::is_starting(state, active) && is_usual {
        state.events.push(Event::EffectBegan { by, does, at: active.at });
    }
    active.was = active.at;
    let act = match does {
        EffectKind::Roll => rollers::roll,
        EffectKind::Skid => rollers::skid,
        EffectKind::Whirl => rollers::whirl,
        EffectKind::Orbit => rollers::orbit,
        EffectKind::Blast => missiles::blast,
        EffectKind::Fling => missiles::fling,
        EffectKind::Drop => missiles::drop,
        EffectKind::Launch => missiles::launch,
        EffectKind::Lightning => missiles::lightning,
        EffectKind::Toll | EffectKind::Quake => waves::toll,
        EffectKind::Freeze => waves::freeze,
        EffectKind::Sweep => waves::sweep,
        EffectKind::Flood => spills::flood,
        EffectKind::Crowd => spills::crowd,
    };
    act(state, setup, active);
    if state.now < active.ends() {
        return true;
    }
    if let Some(load) = active.load {
        loads::land(state, setup, active, load);
    }
    if is_usual || active.load.is_some() || matches!(does, EffectKind::Fling | EffectKind::Drop) {
        let radius = active.effect.radius;
        state.events.push(Event::EffectEnded { by, does, at: active.at, radius });
    }
    false
}
