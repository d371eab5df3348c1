//! A tide spreads over the land, and swallows all but towers and special buildings.

use std::sync::Arc;

use super::{demolition, energy, fire, pedestrians, traffic};
use crate::rules::content::city::{City, Terrain};
use crate::rules::content::{Flow, Movement, Tide};
use crate::rules::dice::scatter;
use crate::rules::sim::state::{Harm, State, TideState};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::{Grid, Heading, Ticks, Tile};

/// Ticks between looks for what has strayed into it.
const SWEEP: u32 = 10;

/// One from the same place carries on from where the last has got to. `source` is that place, unless
/// it is the edge or the water.
pub(crate) fn turn(state: &mut State, setup: &Setup, tide: &Tide, source: Tile) {
    let (order, places, covered) = match state.tide.take().filter(|it| it.tide.from == tide.from) {
        Some(TideState { order, places, covered, .. }) => (order, places, covered),
        None => {
            let order = order(&setup.city, tide, source);
            let mut places = Grid::filled(setup.city.extent(), u32::MAX);
            (0..).zip(&order).for_each(|(place, &tile)| places[tile] = place);
            (order.into(), Arc::new(places), 0)
        }
    };
    let turned = (covered, state.now);
    state.tide = Some(TideState { tide: tide.clone(), order, places, covered, turned });
}

/// The land, nearest first, with a ragged front.
fn order(city: &City, tide: &Tide, source: Tile) -> Vec<Tile> {
    let inland = tide.from.eq_ignore_ascii_case(Tide::WATER).then(|| steps_from_water(city));
    let is_closing = tide.from.eq_ignore_ascii_case(Tide::EDGE);
    let distance = |tile: Tile| match inland.as_ref().and_then(|steps| steps[tile]) {
        Some(steps) => steps as f32,
        None if is_closing => -tile.centre().distance(city.centre().centre()),
        None => tile.centre().distance(source.centre()),
    };
    let mut land: Vec<_> =
        city.extent().tiles().filter(|&it| city.terrain()[it] != Terrain::Water).collect();
    land.sort_by_cached_key(|&tile| {
        (distance(tile) * 100.0) as i64 + i64::from(scatter(tile.x / 2, tile.y / 2) % 130)
    });
    land
}

/// A city with no water is counted from its edge.
fn steps_from_water(city: &City) -> Grid<Option<u32>> {
    let mut steps = city.terrain().map(|&it| (it == Terrain::Water).then_some(0));
    if !steps.cells().contains(&Some(0)) {
        city.extent().edge().for_each(|tile| steps[tile] = Some(0));
    }
    steps.spread(u32::MAX, |steps| steps + 1)
}

pub(crate) fn flow(state: &mut State, setup: &Setup) {
    let Some(mark) = &mut state.tide else { return };
    let before = mark.covered;
    let order = Arc::clone(&mark.order);
    let Tide { of, drain, .. } = mark.tide;
    let covered = mark.cover_at(state.now);
    mark.covered = covered;
    for &tile in order.get(before as usize..covered as usize).unwrap_or_default() {
        swallow(state, setup, tile, of);
    }
    if state.now.0.is_multiple_of(SWEEP) {
        sweep(state, setup);
    }
    for seat in state.seats() {
        let monster = state.monsters[seat];
        let is_wet = state.is_flooded(monster.at.tile()) && !monster.is_aloft();
        if is_wet && energy::is_exposed(state, seat) {
            energy::take(
                state,
                setup,
                seat,
                Harm::Tide,
                drain * setup.factors().damage * Ticks::STEP,
            );
        }
    }
}

fn swallow(state: &mut State, setup: &Setup, tile: Tile, flow: Flow) {
    let Some(building) = state.ground.standing(tile) else { return };
    if !building.is_wall && !demolition::is_tower(state, setup, tile) {
        demolition::raze(state, setup, building, Heading::South, u8::MAX);
    } else if flow == Flow::Lava {
        fire::set_alight(state, state.first_monster().seat, building);
    }
}

fn sweep(state: &mut State, setup: &Setup) {
    for index in (0..state.people.len()).rev() {
        if state.is_flooded(state.people[index].at.tile()) {
            pedestrians::squash(state, index, None);
        }
    }
    for index in (0..state.traffic.cars.len()).rev() {
        if state.is_flooded(state.traffic.cars[index].at.tile()) {
            traffic::flatten(state, index, None);
        }
    }
    for index in (0..state.army.enemies.len()).rev() {
        let enemy = &state.army.enemies[index];
        let kind = setup.kind_of(enemy);
        let can_drown = kind.moves == Movement::Drives && !setup.is_target(kind);
        if can_drown && state.is_flooded(enemy.at.tile()) {
            let at = state.army.remove(index).at;
            state.events.push(Event::ShellBurst { at });
        }
    }
}
