//! Pick-ups appear in the streets near the monster, and give a boost for a time.

use crate::rules::content::Boost;
use crate::rules::sim::state::{Pickup, State};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::Tile;

/// One appears between these many steps from the monster: in view, but a detour.
const STEPS: std::ops::RangeInclusive<u32> = 3..=7;
/// The monster takes one that is within this many tiles.
const GRASP: f32 = 0.8;

pub(crate) fn work_pickups(state: &mut State, setup: &Setup) {
    let now = state.now;
    let rules = &setup.rules().pickups;
    // The first comes after half the usual time.
    if setup.mission.pickups.is_some_and(|every| now.0 % every.ticks().0 == every.ticks().0 / 2) {
        drop_one(state, setup);
    }
    for monster in state.monsters.iter_mut().filter(|monster| monster.is_up()) {
        let seat = monster.seat;
        let ended = monster.boosts.iter().filter(|&&until| until == now);
        state.events.extend(ended.map(|_| Event::BoostEnded { seat }));
        let is_in_grasp = |pickup: &mut Pickup| monster.at.within(GRASP, pickup.tile.centre());
        for Pickup { tile, boost, .. } in state.pickups.extract_if(.., is_in_grasp) {
            monster.boosts[boost as usize] = now + rules.lasts.ticks();
            state.events.push(Event::PickupTaken { seat, at: tile.centre(), boost });
        }
    }
    state.pickups.retain(|pickup| now < pickup.fades);
}

fn drop_one(state: &mut State, setup: &Setup) {
    let centre = state.middle().tile();
    let is_fit = |&tile: &Tile| {
        STEPS.contains(&tile.steps_to(centre))
            && state.ground.is_road(tile)
            && state.ground.is_walkable(tile)
    };
    let spot = state.dice.choose(centre.around(*STEPS.end() as i32).filter(is_fit));
    if let Some((tile, &boost)) = spot.zip(state.dice.pick(setup.version.boosts())) {
        put(state, setup, tile, boost);
    }
}

pub(super) fn put(state: &mut State, setup: &Setup, tile: Tile, boost: Boost) {
    let fades = state.now + setup.rules().pickups.lies.ticks();
    state.pickups.push(Pickup { tile, boost, fades });
}
