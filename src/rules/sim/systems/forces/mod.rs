//! Effects under way: what a monument or a train does once it has fallen.
//!
//! Each *deed* is a function that runs on every tick of its force's time.

mod harm;
mod missiles;
mod rollers;
mod spills;
mod waves;

use crate::rules::content::Deed;
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Force, State};

pub(crate) fn work_forces(state: &mut State, setup: &Setup) {
    // One may set off others, which wait for the next tick.
    let mut forces = std::mem::take(&mut state.forces);
    forces.retain_mut(|force| state.now <= force.begins || work(state, setup, force));
    forces.append(&mut state.forces);
    state.forces = forces;
}

/// Says whether it goes on.
fn work(state: &mut State, setup: &Setup, force: &mut Force) -> bool {
    let (by, deed) = (force.by, force.effect.does);
    if harm::is_starting(state, force) {
        state.events.push(Event::ForceBegan { by, deed, at: force.at });
    }
    force.was = force.at;
    let act = match deed {
        Deed::Roll => rollers::roll,
        Deed::Skid => rollers::skid,
        Deed::Whirl => rollers::whirl,
        Deed::Fling => missiles::fling,
        Deed::Launch => missiles::launch,
        Deed::Lightning => missiles::lightning,
        Deed::Toll => waves::toll,
        Deed::Freeze => waves::freeze,
        Deed::Sweep => waves::sweep,
        Deed::Flood => spills::flood,
        Deed::Crowd => spills::crowd,
    };
    act(state, setup, force);
    let goes_on = state.now < force.ends();
    if !goes_on {
        state.events.push(Event::ForceEnded {
            by,
            deed,
            at: force.at,
            radius: force.effect.radius,
        });
    }
    goes_on
}
