//! A ghost bites what it walks into, and a grown monster breaks whatever its bulk meets.

use glam::Vec2;

use super::body::Contact;
use super::walk::walk;
use crate::rules::content::{Boost, Bulk};
use crate::rules::sim::state::{Building, State};
use crate::rules::sim::systems::demolition;
use crate::rules::sim::{Cause, Seat, Setup};
use crate::rules::units::{Heading, Point, Portable, Tile};

pub(super) fn walk_and_bite(state: &mut State, setup: &Setup, seat: Seat, push: Vec2) {
    if push == Vec2::ZERO {
        return;
    }
    state.monsters[seat].facing = push.unit_or_zero();
    let target = walk(state, setup, seat, push);
    let is_ready = state.now >= state.monsters[seat].swing_until;
    if let Some(bulk) = setup.bulk(state.forms[seat]) {
        barge(state, setup, seat, bulk);
    } else if let Some(Contact { tile, heading, .. }) = target
        && is_ready
    {
        bite(state, setup, seat, tile, heading, 1);
    }
}

pub(super) fn bite(
    state: &mut State,
    setup: &Setup,
    seat: Seat,
    tile: Tile,
    blow: Heading,
    hits: u8,
) {
    let extra = state.ground.standing(tile).map_or(0, |it| jaws(setup, seat, it));
    demolition::strike(state, setup, Cause::Bite.by(seat), tile, blow, hits.saturating_add(extra));
    swing(state, setup, seat, blow);
}

/// Starts the wait for the next blow. With the right upgrade, the tail strikes too.
pub(super) fn swing(state: &mut State, setup: &Setup, seat: Seat, blow: Heading) {
    let monster = &mut state.monsters[seat];
    if state.now < monster.swing_until {
        return;
    }
    monster.swing_until = state.now + setup.swing(seat, monster.has(Boost::Frenzy, state.now));
    let behind = monster
        .at
        .tile()
        .ahead(blow.reverse(), 1 + setup.half_bulk(seat, state.forms[seat]) as i32);
    let hits = setup.perks(seat).tail_hits.saturating_mul(setup.might(state.forms[seat]));
    demolition::strike(state, setup, Cause::Bite.by(seat), behind, blow.reverse(), hits);
}

/// The hits that upgrades add to any blow on this building.
pub(super) fn jaws(setup: &Setup, seat: Seat, building: Building) -> u8 {
    if setup.topples(building) { setup.perks(seat).tower_hits } else { 0 }
}

/// What is weak goes underfoot. All else that is ahead takes a bite, which slows the monster.
pub(super) fn barge(state: &mut State, setup: &Setup, seat: Seat, bulk: &Bulk) {
    let monster = state.monsters[seat];
    let blow = Heading::nearest(monster.facing);
    let is_ahead = |tile: Tile| (tile.centre() - monster.at).dot(monster.facing) > 0.0;
    for building in touched(state, monster.at, bulk.body / 2.0, |_| true) {
        if building.monument.is_none() && state.ground.hits_of(building) <= bulk.tramples {
            let by = Cause::Trample.by(seat);
            demolition::strike(state, setup, by, building.lot.corner, blow, u8::MAX);
        }
    }
    if state.now >= monster.swing_until {
        for building in touched(state, monster.at, bulk.body / 2.0, is_ahead) {
            bite(state, setup, seat, building.lot.corner, blow, bulk.bite);
        }
    }
}

/// Each standing building with a wanted tile in a square, and outside the fences.
pub(super) fn touched(
    state: &State,
    centre: Point,
    half: f32,
    is_wanted: impl Fn(Tile) -> bool,
) -> Vec<Building> {
    let open_to_it =
        centre.square(half).filter(|&tile| is_wanted(tile) && !state.ground.is_fenced(tile));
    let mut buildings: Vec<_> = open_to_it.filter_map(|tile| state.ground.standing(tile)).collect();
    buildings.sort_by_key(|building| building.id);
    buildings.dedup();
    buildings
}
