//! Fire engines come from out of sight, and put out the nearest fire, one building at a time.

use glam::Vec2;
use pathfinding::prelude::{dijkstra, dijkstra_reach};

use crate::rules::sim::state::{Blaze, Building, Engine, Ground, State, nearest_monster};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::{Point, Portable, Ticks, Tile};

/// One turns out at least this many tiles from its fire and from the monsters, or at the city's edge.
const OUT_OF_SIGHT: f32 = 11.0;
/// The most tiles that it searches for a way, and the ticks between searches.
const SEARCH: usize = 1200;
const RETHINK: u32 = 30;

pub(crate) fn work_engines(state: &mut State, setup: &Setup) {
    let rules = &setup.rules().fire.engines;
    let has_room = state.fires.engines.len() < rules.most as usize;
    if state.fires.blazes.is_empty() || !setup.mission.fire {
        state.fires.next_engine = state.now + rules.every.ticks();
    } else if state.now >= state.fires.next_engine && has_room {
        state.fires.next_engine = state.now + rules.every.ticks();
        send(state, setup);
    }
    let mut engines = std::mem::take(&mut state.fires.engines);
    engines.retain_mut(|engine| work(state, setup, engine));
    state.fires.engines = engines;
}

/// Roads are the quicker way.
fn onward(ground: &Ground, tile: Tile) -> impl Iterator<Item = (Tile, u32)> + use<'_> {
    let ways = tile.neighbors().into_iter().filter(|&next| ground.is_open(next));
    ways.map(|next| (next, if ground.is_road(next) { 1 } else { 4 }))
}

/// The tiles that an engine can get to, the soonest first.
fn within_reach(ground: &Ground, from: Tile) -> impl Iterator<Item = Tile> {
    dijkstra_reach(&from, |&tile| onward(ground, tile)).take(SEARCH).map(|found| found.node)
}

fn send(state: &mut State, setup: &Setup) {
    let blaze = state.dice.choose(state.fires.blazes.values());
    let Some(&Blaze { building, .. }) = blaze else { return };
    let door = building.lot.grown(2).tiles().find(|&tile| state.ground.is_road(tile));
    let is_unseen = |&tile: &Tile| {
        let at = tile.centre();
        let fire = building.lot.centre();
        let gap = at.distance(fire).min(at.distance(nearest_monster(&state.monsters, at)));
        state.ground.is_road(tile) && (gap >= OUT_OF_SIGHT || setup.city.extent().inset(tile) == 0)
    };
    if let Some(tile) = door.and_then(|door| within_reach(&state.ground, door).find(is_unseen)) {
        let at = tile.centre();
        let engine = Engine { at, was: at, facing: Vec2::X, route: Vec::new(), hosing: None };
        state.fires.engines.push(engine);
        state.events.push(Event::EngineSent { at });
    }
}

/// Says whether it stays. With no fire to go to, it goes home once nobody can see it.
fn work(state: &mut State, setup: &Setup, engine: &mut Engine) -> bool {
    let rules = &setup.rules().fire.engines;
    engine.was = engine.at;
    engine.hosing.take_if(|(building, _)| !state.fires.blazes.contains_key(&building.id));
    if let Some((building, done)) = engine.hosing {
        if state.now >= done && state.fires.put_out(building) {
            state.events.push(Event::Doused { building });
        }
    } else if let Some(next) = engine.route.last().copied() {
        engine.facing = (next.centre() - engine.at).unit_or(engine.facing);
        engine.at = engine.at.approach(next.centre(), rules.speed * Ticks::STEP);
        if engine.at == next.centre() {
            engine.route.pop();
            if engine.route.last().is_some_and(|&tile| !state.ground.is_open(tile)) {
                engine.route.clear();
            }
        }
    } else if let Some(building) = fire_near(state, engine.at, rules.hose) {
        engine.hosing = Some((building, state.now + rules.douse.ticks()));
    } else if state.now.0.is_multiple_of(RETHINK) {
        let Some(route) = route_to_fire(state, engine.at.tile(), rules.hose - 0.5) else {
            return engine.at.distance(nearest_monster(&state.monsters, engine.at)) < OUT_OF_SIGHT;
        };
        engine.route = route;
    }
    true
}

/// To the nearest tile that has one within `reach`, last tile first.
fn route_to_fire(state: &State, from: Tile, reach: f32) -> Option<Vec<Tile>> {
    let is_near_fire = |tile: &Tile| fire_near(state, tile.centre(), reach).is_some();
    let stand = within_reach(&state.ground, from).find(is_near_fire)?;
    let (route, _) = dijkstra(&from, |&tile| onward(&state.ground, tile), |&tile| tile == stand)?;
    Some(route.into_iter().skip(1).rev().collect())
}

fn fire_near(state: &State, at: Point, reach: f32) -> Option<Building> {
    if state.fires.blazes.is_empty() {
        return None;
    }
    let near = at.tile().around(reach as i32).filter(|tile| tile.centre().distance(at) <= reach);
    let burning = near.filter_map(|tile| Some((tile, state.ground.standing(tile)?)));
    let burning = burning.filter(|(_, building)| state.fires.blazes.contains_key(&building.id));
    burning.min_by_key(|(tile, _)| tile.steps_to(at.tile())).map(|(_, building)| building)
}
