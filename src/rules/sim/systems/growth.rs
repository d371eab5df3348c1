//! Destruction makes the monsters grow, and a grown one breaks whatever its bulk meets.

use super::demolition;
use crate::rules::content::{Boost, Bulk, Form};
use crate::rules::sim::event::Event;
use crate::rules::sim::seat::Seat;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Force, State};
use crate::rules::units::{Heading, Seconds, Tile};

/// It stands and roars this long as it swells, and nothing hurts it.
const SWELLING: Seconds = Seconds(0.8);

/// One form at a time, and not in the middle of a roar.
pub(crate) fn grow(state: &mut State, setup: &Setup) {
    let rung = Form::GROWN.into_iter().zip(&setup.mission.growth).nth(state.form as usize);
    let Some((form, &needed)) = rung else { return };
    if state.tally.destruction < needed || state.up().any(|monster| state.now < monster.roar_until)
    {
        return;
    }
    state.form = form;
    for monster in state.monsters.iter_mut().filter(|monster| monster.is_up()) {
        let (seat, at) = (monster.seat, monster.at);
        monster.roar_until = state.now + SWELLING.ticks();
        monster.energy = setup.most_energy(seat);
        state.events.push(Event::Grew { seat, at, form });
        let burst = |bulk: &Bulk| Force::new(bulk.burst, seat, state.now, at, monster.facing);
        state.forces.extend(setup.bulk(form).map(burst));
    }
}

/// What is weak goes underfoot. All else that is ahead takes a bite, which slows the monster.
pub(crate) fn barge(state: &mut State, setup: &Setup, seat: Seat, bulk: &Bulk) {
    let monster = state.monsters[seat];
    let (half, blow) = (glam::Vec2::splat(bulk.body / 2.0), Heading::nearest(monster.facing));
    let tiles = (monster.at + -half).tile().through((monster.at + half).tile());
    for (index, tile) in tiles.clone().enumerate() {
        let Some(building) = state.ground.standing(tile).filter(|_| !state.ground.is_fenced(tile))
        else {
            continue;
        };
        let is_ahead = |tile: &Tile| (tile.centre() - monster.at).dot(monster.facing) > 0.0;
        let is_bitten = tiles
            .clone()
            .take(index)
            .filter(is_ahead)
            .any(|it| building.lot.contains(it) && !state.ground.is_fenced(it));
        if building.monument.is_none() && state.ground.hits_of(building) <= bulk.tramples {
            demolition::strike(state, setup, seat, tile, blow, u8::MAX);
        } else if state.now >= monster.swing_until && is_ahead(&tile) && !is_bitten {
            state.monsters[seat].swing_until =
                state.now + setup.swing(seat, monster.has(Boost::Frenzy, state.now));
            let extra = if setup.topples(building) { setup.perks(seat).tower_hits } else { 0 };
            demolition::strike(state, setup, seat, tile, blow, bulk.bite + extra);
        }
    }
}
