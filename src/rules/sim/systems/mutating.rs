//! Each growth and each monument earns a pick of mutations, and each mutation answers some event.
//!
//! An effect may set off more mutations, but only on a later tick, after their rest, and while
//! there is room for its effects. So no data can make a chain run away.

use glam::Vec2;

use crate::rules::content::{Mutation, MutationId, Trigger};
use crate::rules::sim::state::State;
use crate::rules::sim::{Cause, Command, Event, Seat, Setup};
use crate::rules::units::{Lot, Point, Seconds, Ticks};

const OFFERED: usize = 3;
/// No mutation is set off while this many effects are under way.
const MOST_ACTIVE_EFFECTS: usize = 48;
/// An offer waits this long, so that what earned it can be seen.
const WAIT: Seconds = Seconds(1.4);
/// A hit within this many tiles of a monster's body is its own bite.
const JAWS: f32 = 1.0;

pub(crate) fn pick(state: &mut State, setup: &Setup, seat: Seat, command: Command) {
    let offer = &mut state.held_mutations[seat.index()].offer;
    if let Some(&id) = command.pick().and_then(|place| offer.get(place)) {
        offer.clear();
        gain(state, setup, seat, id);
    }
}

/// With any fusions that it completes.
pub(crate) fn gain(state: &mut State, setup: &Setup, seat: Seat, id: MutationId) {
    let own = &mut state.held_mutations[seat.index()];
    let mut next = Some(id).filter(|&id| !own.has(id));
    while let Some(mutation) = next {
        own.held.push((mutation, Ticks(0)));
        state.events.push(Event::Mutated { seat, mutation });
        next = setup.tuning.fusions(|id| own.has(id)).next().map(|fusion| fusion.id);
    }
}

pub(crate) fn mutate(state: &mut State, setup: &Setup) {
    for seat in state.seats() {
        if !setup.mission.growth.is_empty() {
            offer(state, setup, seat);
        }
        for index in 0..state.held_mutations[seat.index()].held.len() {
            let (id, ready) = state.held_mutations[seat.index()].held[index];
            let is_able = state.now >= ready
                && state.monsters[seat].is_up()
                && state.active_effects.len() < MOST_ACTIVE_EFFECTS;
            if !is_able {
                continue;
            }
            let Some(mutation) = setup.tuning.mutation(id) else { continue };
            let Some((at, way)) = occasion(state, setup, seat, mutation.when) else { continue };
            state.held_mutations[seat.index()].held[index].1 = state.now + mutation.rest.ticks();
            for &effect in &mutation.effects {
                state.set_off(effect, Cause::Mutation.by(seat), at, way);
            }
        }
    }
}

fn offer(state: &mut State, setup: &Setup, seat: Seat) {
    let earns = |event: &&Event| match **event {
        Event::Grew { seat: grown, .. } => grown == seat,
        Event::Collapsed { building, .. } => building.monument.is_some(),
        _ => false,
    };
    let own = &mut state.held_mutations[seat.index()];
    own.owed.extend(state.events.iter().filter(earns).map(|_| state.now + WAIT.ticks()));
    if !own.offer.is_empty() || own.owed.first().is_none_or(|&due| due > state.now) {
        return;
    }
    own.owed.remove(0);
    let is_listed =
        |it: &Mutation| setup.mission.mutations.as_ref().is_none_or(|ids| ids.contains(&it.id));
    let open = setup.tuning.mutations.iter().filter(|it| it.fuses.is_none() && is_listed(it));
    let mut ids: Vec<_> = open.map(|it| it.id).filter(|&id| !own.has(id)).collect();
    state.dice.shuffle(&mut ids);
    // With so few picks in a level a fusion would be rare, so one that completes a pair is favoured.
    let completes =
        |&new: &MutationId| setup.tuning.fusions(|id| id == new || own.has(id)).next().is_some();
    if let Some(place) = ids.iter().position(completes)
        && state.dice.chance(0.5)
    {
        ids.swap(0, place);
    }
    ids.truncate(OFFERED);
    state.dice.shuffle(&mut ids);
    own.offer = ids;
}

/// Where the trigger came about in this tick, and which way it was going.
fn occasion(state: &State, setup: &Setup, seat: Seat, trigger: Trigger) -> Option<(Point, Vec2)> {
    let monster = &state.monsters[seat];
    let own = (monster.at, monster.facing);
    if trigger == Trigger::Always {
        return Some(own);
    }
    let jaws = setup.half_bulk(seat, state.form) + JAWS;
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
            | (Trigger::Phase, Event::Phased { seat, .. })
            | (Trigger::Hurt, Event::MonsterHurt { seat, .. }) => (seat, own),
            _ => return None,
        };
        (by == seat).then_some(occasion)
    })
}
