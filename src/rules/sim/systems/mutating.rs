//! Mutations are gained and rise in rank, and each rank answers some event.
//!
//! An effect may set off more mutations, but only on a later tick, after their rest, and while
//! there is room for its effects. So no data can make a chain run away.

use glam::Vec2;

use super::offers;
use crate::rules::content::{MutationId, Trigger};
use crate::rules::sim::state::State;
use crate::rules::sim::{Cause, Command, Event, Seat, Setup};
use crate::rules::units::{Lot, Point, Ticks};

/// No mutation is set off while this many effects are under way.
const MOST_ACTIVE_EFFECTS: usize = 48;
/// A hit within this many tiles of a monster's body is its own bite.
const JAWS: f32 = 1.0;

pub(crate) fn pick(state: &mut State, setup: &Setup, seat: Seat, command: Command) {
    let offer = &mut state.held_mutations[seat.index()].offer;
    if let Some(&id) = command.pick().and_then(|place| offer.get(place)) {
        offer.clear();
        gain(state, setup, seat, id);
    } else if command.redraws() {
        offers::redraw(state, setup, seat);
    }
}

/// Gives a seat those that it starts with.
pub(crate) fn inherit(state: &mut State, setup: &Setup, seat: Seat) {
    let listed = &setup.players[seat].mutations;
    for (index, &id) in listed.iter().enumerate() {
        let rank = listed[..=index].iter().filter(|&&other| other == id).count();
        // A fusion's first rank may have come already, with its halves.
        if state.held_mutations[seat.index()].rank(id) < rank {
            gain(state, setup, seat, id);
        }
    }
}

/// Its next rank, with any fusions that it completes.
fn gain(state: &mut State, setup: &Setup, seat: Seat, id: MutationId) {
    let own = &mut state.held_mutations[seat.index()];
    let mut next = (own.rank(id) < setup.tuning.top_rank(id)).then_some(id);
    while let Some(mutation) = next {
        own.held.push((mutation, Ticks(0)));
        state.events.push(Event::Mutated { seat, mutation, rank: own.rank(mutation) });
        next = setup.tuning.fusions(|id| own.has(id)).next().map(|fusion| fusion.id);
    }
}

pub(crate) fn mutate(state: &mut State, setup: &Setup) {
    for seat in state.seats() {
        if !setup.mission.growth.is_empty() {
            offers::offer(state, setup, seat);
        }
        for index in 0..state.held_mutations[seat.index()].held.len() {
            answer(state, setup, seat, index);
        }
    }
}

/// Sets off the rank that is held at this place, if its time has come.
fn answer(state: &mut State, setup: &Setup, seat: Seat, index: usize) {
    let own = &state.held_mutations[seat.index()];
    let (id, ready) = own.held[index];
    let is_able = state.now >= ready
        && state.monsters[seat].is_up()
        && state.active_effects.len() < MOST_ACTIVE_EFFECTS;
    if !is_able {
        return;
    }
    let rank = own.rank_at(index);
    let Some(mutation) = setup.tuning.mutation(id) else { return };
    if !mutation.acts(rank, own.rank(id)) {
        return;
    }
    let Some(power) = mutation.power(rank) else { return };
    let Some((at, way)) = occasion(state, setup, seat, power.when) else { return };
    state.held_mutations[seat.index()].held[index].1 = state.now + power.rest.ticks();
    for &effect in power.effects {
        state.set_off(effect, Cause::Mutation.by(seat), at, way);
    }
}

/// Where the trigger came about in this tick, and which way it was going.
fn occasion(state: &State, setup: &Setup, seat: Seat, trigger: Trigger) -> Option<(Point, Vec2)> {
    let monster = &state.monsters[seat];
    let own = (monster.at, monster.facing);
    if trigger == Trigger::Always {
        return Some(own);
    }
    let jaws = setup.half_bulk(seat, state.forms[seat]) + JAWS;
    let is_in_jaws = |lot: Lot| lot.centre().within(jaws + lot.side as f32 / 2.0, monster.at);
    state.events.iter().find_map(|&event| {
        let (by, occasion) = match (trigger, event) {
            (Trigger::Bite, Event::Hit { building, by, .. }) if is_in_jaws(building.lot) => {
                (by?, own)
            }
            (Trigger::Collapse, Event::Collapsed { building, by, .. }) => {
                (by?, (building.lot.centre(), monster.facing))
            }
            (Trigger::Topple, Event::Collapsed { building, by, topples, .. }) => {
                (by?, (building.lot.centre(), topples?.vector()))
            }
            (Trigger::Squash, Event::PersonSquashed { by, at, .. })
            | (Trigger::Car, Event::CarWrecked { by, at, crashed: false, .. }) => {
                (by?, (at, monster.facing))
            }
            (Trigger::Car, Event::CarKicked { by, at } | Event::Snatched { by, at })
            | (Trigger::Wreck, Event::EnemyWrecked { by, at, .. }) => (by, (at, monster.facing)),
            (Trigger::Roar, Event::Roared { seat, .. })
            | (Trigger::Phase, Event::Phased { seat, .. } | Event::MoveBegan { seat, .. })
            | (Trigger::Hurt, Event::MonsterHurt { seat, .. }) => (seat, own),
            _ => return None,
        };
        (by == seat).then_some(occasion)
    })
}
