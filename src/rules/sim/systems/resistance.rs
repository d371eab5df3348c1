//! A monument with a `fight` loses its hits no faster than that allows, whatever strikes it.
//!
//! Each hit that it loses adds to its *strain*, which wears off evenly. A blow takes only the hits
//! that there is room for, and one that takes none still counts as a blow.

use crate::rules::sim::Setup;
use crate::rules::sim::state::{Building, State};

/// The clock by which strain wears off. A tick has one step for each hit that the first blow
/// cannot take, so that each hit's share of the fight is a whole number of them.
struct Clock {
    now: u64,
    per_hit: u64,
}

impl Clock {
    fn of(state: &State, setup: &Setup, building: Building) -> Option<Self> {
        let per_hit = setup.fight(building)?.ticks().0.into();
        let per_tick = building.hits - setup.heaviest_blow(building);
        Some(Self { now: u64::from(state.now.0) * u64::from(per_tick), per_hit })
    }

    fn strain(&self, state: &State, building: Building) -> u64 {
        state.strained_until.get(&building.id).map_or(0, |until| until.saturating_sub(self.now))
    }
}

/// How many of a blow's hits a building would lose now.
pub(super) fn allowed(state: &State, setup: &Setup, building: Building, hits: u8) -> u8 {
    let Some(clock) = Clock::of(state, setup, building) else { return hits };
    let recent = clock.strain(state, building).div_ceil(clock.per_hit);
    let room = u64::from(setup.heaviest_blow(building)).saturating_sub(recent);
    hits.min(room as u8)
}

/// Takes off what is allowed of a blow, and returns the hits that are left.
pub(super) fn weaken(state: &mut State, setup: &Setup, building: Building, hits: u8) -> u8 {
    let lost = allowed(state, setup, building, hits);
    if let Some(clock) = Clock::of(state, setup, building) {
        let strain = clock.strain(state, building) + u64::from(lost) * clock.per_hit;
        state.strained_until.insert(building.id, clock.now + strain);
    }
    state.ground.weaken(building, lost)
}
