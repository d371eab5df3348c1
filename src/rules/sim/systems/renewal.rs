//! In a level that may outlast its city, rubble grows back into buildings.

use crate::rules::sim::state::{Building, Regrowth, State};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::{TICKS_PER_SECOND, Ticks, Tile};

/// Nothing grows back this close to a monster, in tiles.
const ELBOW_ROOM: f32 = 2.0;

pub(crate) fn regrow(state: &mut State, setup: &Setup) {
    for _ in 0..state.regrowth.len() {
        let due = state.regrowth.pop_front_if(|lot| lot.due <= state.now);
        let Some(Regrowth { building, .. }) = due else { return };
        if building.lot.tiles().any(|tile| is_occupied(state, setup, tile)) {
            schedule(state, building, Ticks(2 * TICKS_PER_SECOND));
        } else {
            state.ground.rebuild(building);
            state.distances.outdate();
            // Whoever was on the lot moves back in.
            state.people.remove_where(|at| building.lot.contains(at.tile()));
            state.events.push(Event::Regrew { building });
        }
    }
}

pub(super) fn schedule(state: &mut State, building: Building, wait: Ticks) {
    let due = state.now + wait;
    let place = state.regrowth.partition_point(|lot| lot.due <= due);
    state.regrowth.insert(place, Regrowth { building, due });
}

/// All ordinary rubble grows back, in a wave from the monsters.
pub(crate) fn rebuild(state: &mut State) {
    let ground = &state.ground;
    let middle = state.middle().tile();
    let rubble =
        ground.buildings().iter().filter(|&&it| ground.hits_of(it) == 0 && !it.stays_down());
    let due = |it: &Building| state.now + Ticks(3 * it.lot.corner.steps_to(middle));
    let mut lots: Vec<_> = rubble.map(|it| Regrowth { building: *it, due: due(it) }).collect();
    lots.sort_by_key(|lot| lot.due);
    state.regrowth = lots.into();
}

fn is_occupied(state: &State, setup: &Setup, tile: Tile) -> bool {
    let mut monsters =
        state.monsters.iter().flat_map(|it| it.phasing_to.into_iter().chain([it.at]));
    let mut grounded =
        state.army.enemies.iter().filter(|enemy| !setup.kind_of(enemy).moves.is_airborne());
    state.is_flooded(tile)
        || monsters.any(|at| at.within(ELBOW_ROOM, tile.centre()))
        || grounded.any(|it| it.at.within(1.0 + setup.kind_of(it).body / 2.0, tile.centre()))
}
