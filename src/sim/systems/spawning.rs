//! Enemies enter by the connections, or stand in the streets from the start as a garrison.

use glam::Vec2;

use crate::sim::event::Event;
use crate::sim::setup::Setup;
use crate::sim::state::{Enemy, Gun, State, nearest_monster};
use crate::units::{Ticks, Tile};

/// Nothing drives in this close to a monster, in tiles: it would only be a free meal.
const WARY: f32 = 1.5;

pub fn most_enemies(setup: &Setup) -> u32 {
    setup.mission.max_enemies.unwrap_or(setup.rules().army.max_enemies)
}

/// Those that find no room far enough from the monster wait in reserve.
pub fn post_garrison(state: &mut State, setup: &Setup, streets: &[Tile]) {
    state.army.reserve = setup.mission.garrison;
    let start = setup.city.start().centre();
    let gap = setup.rules().army.garrison_gap.min(setup.city.size() as f32 / 4.0);
    let posts = streets.iter().filter(|tile| tile.centre().distance(start) >= gap);
    for &tile in posts.take(setup.mission.garrison as usize) {
        state.army.reserve -= 1;
        enlist(state, setup, tile);
    }
}

/// One that is due but has no way in, or would be one too many, enters as soon as it can.
pub fn send_enemies(state: &mut State, setup: &Setup) {
    let is_due = state.now >= state.army.next_spawn
        && (state.army.enemies.len() as u32) < most_enemies(setup);
    if setup.mission.enemies.is_empty() || !is_due && state.army.reserve == 0 {
        return;
    }
    let Some(tile) = free_connection(state, setup) else { return };
    if is_due {
        state.army.next_spawn = state.now + setup.mission.spawn_rate.ticks();
    } else {
        state.army.reserve -= 1;
    }
    enlist(state, setup, tile);
    state.events.push(Event::EnemyArrived { at: tile.centre() });
}

fn free_connection(state: &mut State, setup: &Setup) -> Option<Tile> {
    let connections = setup.city.connections();
    let (before, after) = connections.split_at(state.dice.below(connections.len()));
    after.iter().chain(before).copied().find(|&tile| {
        let monster = nearest_monster(&state.monsters, tile.centre());
        state.army.holder(tile).is_none() && !monster.within(WARY, tile.centre())
    })
}

pub fn enlist(state: &mut State, setup: &Setup, tile: Tile) {
    let wanted = state.dice.pick(&setup.mission.enemies);
    let Some(kind) = setup.tuning.enemies.iter().position(|kind| Some(&kind.id) == wanted) else {
        return;
    };
    let at = tile.centre();
    let street = tile.neighbors().into_iter().find(|&next| state.ground.is_road(next));
    let facing = street.map_or(Vec2::X, |next| at.towards(next.centre()));
    let id = state.fresh_id();
    let (gun, waited, detour) = (Gun::Ready, Ticks(0), Vec::new());
    state.army.enlist(Enemy {
        id,
        kind,
        at,
        was: at,
        facing,
        aim: facing,
        tile,
        gun,
        waited,
        detour,
    });
}
