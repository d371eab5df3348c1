//! Things that pour out into the streets.

use pathfinding::prelude::dijkstra_reach;

use super::harm::{is_starting, strike_enemies};
use crate::rules::content::MOST_ACTORS;
use crate::rules::sim::state::{ActiveEffect, State};
use crate::rules::sim::systems::{pedestrians, wrecking};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::{Lot, Point, Tile};

/// Water goes this many times as far down a street as over other ground.
const CHANNEL: u32 = 2;

/// It wrecks whatever drives in it for as long as it lies, and puts out the fires beside it.
pub(super) fn flood(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    if is_starting(state, active) {
        let ground = &state.ground;
        let onward = |&tile: &Tile| {
            let ways = tile.neighbors().into_iter().filter(|&next| ground.is_open(next));
            ways.map(|next| (next, if ground.is_road(next) { 1 } else { CHANNEL }))
        };
        active.bed = dijkstra_reach(&active.origin.tile(), onward)
            .map(|found| (found.node, found.total_cost))
            .take_while(|&(_, steps)| steps as f32 <= active.effect.reach)
            .collect();
        active.bed.sort();
    }
    let now = state.now;
    let is_wet = |at: Point| active.floods(at.tile(), now);
    wrecking::crush_cars(state, setup, active.by, is_wet);
    let burning = state.fires.blazes.values().map(|blaze| blaze.building);
    let doused = burning.filter(|it| it.lot.neighbors().any(|tile| active.floods(tile, now)));
    for building in doused.collect::<Vec<_>>() {
        state.fires.put_out(building);
        state.events.push(Event::Doused { building });
    }
    let grounded = state.army.enemies.iter().filter(|it| !setup.kind_of(it).moves.is_airborne());
    let caught: Vec<_> = grounded.filter(|it| is_wet(it.at)).map(|enemy| enemy.id).collect();
    strike_enemies(state, setup, active, |enemy| caught.contains(&enemy.id));
}

/// They run out at a steady rate, from within `reach` of its middle.
pub(super) fn crowd(state: &mut State, setup: &Setup, active: &mut ActiveEffect) {
    while (active.piece as f32) < active.share(state.now) * active.effect.count as f32 {
        active.piece += 1;
        let tile = (active.origin + state.dice.direction() * active.effect.reach).tile();
        if state.ground.is_open(tile) && state.actors() < MOST_ACTORS as usize {
            pedestrians::add_evacuee(state, setup, Lot::single(tile));
        }
    }
}
