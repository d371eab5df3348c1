//! Effects under way: what a monument, a train or a mutation has set off.
//!
//! Each kind of effect is a function that runs on every tick of its force's time.

mod harm;
mod missiles;
mod rollers;
mod spills;
mod waves;

use super::loads;
use crate::rules::content::EffectKind;
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Force, State};

/// Past this many, the newest come to nothing.
const MOST_FORCES: usize = 256;

pub(crate) fn work_forces(state: &mut State, setup: &Setup) {
    // One may set off others, which wait for the next tick.
    let mut forces = std::mem::take(&mut state.forces);
    forces.retain_mut(|force| state.now <= force.begins || work(state, setup, force));
    forces.append(&mut state.forces);
    forces.truncate(MOST_FORCES);
    state.forces = forces;
}

/// Says whether it goes on.
fn work(state: &mut State, setup: &Setup, force: &mut Force) -> bool {
    let (by, does) = (force.by, force.effect.does);
    // A thing of another matter does not sound or end as the usual one does.
    let is_usual = force.effect.of.is_none() && force.load.is_none();
    if harm::is_starting(state, force) && is_usual {
        state.events.push(Event::ForceBegan { by, does, at: force.at });
    }
    force.was = force.at;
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
    act(state, setup, force);
    let goes_on = state.now < force.ends();
    if let Some(load) = force.load
        && !goes_on
    {
        loads::land(state, setup, force, load);
    }
    if !goes_on
        && (is_usual
            || force.load.is_some()
            || matches!(does, EffectKind::Fling | EffectKind::Drop))
    {
        state.events.push(Event::ForceEnded {
            by,
            does,
            at: force.at,
            radius: force.effect.radius,
        });
    }
    goes_on
}
