//! What a solid boss does to the city. It feeds nobody.

use glam::Vec2;

use super::demolition;
use crate::rules::sim::state::{Building, Enemy, State};
use crate::rules::sim::{Cause, Setup};
use crate::rules::units::{Heading, Point, Portable, Tile};

/// It meets a building whose middle is this many tiles from its edge.
const TOUCH: f32 = 0.3;
/// It looks this much farther ahead than it crushes, which is more than it moves in a tick.
const STRIDE: f32 = 0.35;
/// A tower this many tiles to either side of its course is met head on.
const BOW: f32 = 1.0;
/// A tower that is in its way takes this many blows, this many ticks apart.
const BLOWS: u8 = 4;
const GRINDING: u32 = 45;

/// The tower that it would meet head on, going this way.
pub(super) fn tower_ahead(state: &State, setup: &Setup, boss: &Enemy, way: Vec2) -> Option<Tile> {
    boss.at.circle(setup.kind_of(boss).body / 2.0 + TOUCH + STRIDE).find(|&tile| {
        let gap = tile.centre() - boss.at;
        let is_ahead = gap.dot(way) > 0.0 && gap.perp_dot(way).abs() <= BOW;
        is_ahead && demolition::is_tower(state, setup, tile)
    })
}

/// Wears down the tower on `tile`, slowly enough for a monster to use it first.
pub(super) fn grind(state: &mut State, setup: &Setup, index: usize, tile: Tile) {
    if let Some(tower) = state.ground.standing(tile)
        && state.now.0.is_multiple_of(GRINDING)
    {
        let from = state.army.enemies[index].at;
        wreck(state, setup, tower, from, tower.hits.div_ceil(BLOWS));
    }
}

/// Flattens all that it stands on, towers too.
pub(super) fn crush_under(state: &mut State, setup: &Setup, index: usize) {
    let boss = &state.army.enemies[index];
    let from = boss.at;
    let kind = setup.kind_of(boss);
    if kind.moves.is_airborne() {
        return;
    }
    for tile in from.circle(kind.body / 2.0 + TOUCH) {
        if let Some(building) = state.ground.standing(tile) {
            wreck(state, setup, building, from, u8::MAX);
        }
    }
}

/// A shot's hits on the ordinary buildings round where it lands.
pub(super) fn shell(state: &mut State, setup: &Setup, at: Point, radius: f32, hits: u8) {
    if hits == 0 {
        return;
    }
    let mut struck: Vec<_> =
        at.circle(radius).filter_map(|tile| state.ground.standing(tile)).collect();
    struck.sort_by_key(|building| building.id);
    struck.dedup();
    for building in struck.into_iter().filter(|it| it.special.is_none()) {
        wreck(state, setup, building, at, hits);
    }
}

fn wreck(state: &mut State, setup: &Setup, building: Building, from: Point, hits: u8) {
    let blow = Heading::nearest((building.lot.centre() - from).unit_or(Vec2::X));
    if building.special.is_some() && hits >= state.ground.hits_of(building) {
        // Only a monster's blow sets off a depot or drops a fence.
        let by = Cause::Boss.by(state.seat_nearest(from));
        demolition::smash(state, setup, by, building.lot.corner, blow);
    } else {
        demolition::raze(state, setup, building, blow, hits);
    }
}
