//! Whether what a level asks about is so.

use super::goals;
use crate::rules::content::city::Place;
use crate::rules::content::{Casualty, Condition, Feat, Special};
use crate::rules::sim::state::{Building, ScriptState, State};
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::{Ticks, Tile};

/// A place that is a point takes in all that is this many tiles from it.
const NEAR: i32 = 4;

/// Enters this tick's events in the counts.
pub(crate) fn take_count(state: &mut State, setup: &Setup) {
    count_selected(state, setup);
    let ScriptState { fallen, feats, .. } = &mut state.script;
    for event in &state.events {
        match *event {
            Event::Collapsed { building, .. } => {
                casualties(setup, building).for_each(|casualty| fallen[casualty as usize] += 1);
            }
            Event::Derailed { .. } => fallen[Casualty::Train as usize] += 1,
            other => feat(setup, other).into_iter().for_each(|(feat, _)| feats[feat as usize] += 1),
        }
    }
    fallen[Casualty::Car as usize] = state.tally.cars;
    fallen[Casualty::Person as usize] = state.tally.people;
    fallen[Casualty::Enemy as usize] = state.tally.enemies;
    feats[Feat::Suffer as usize] = state.tally.hurts;
}

fn count_selected(state: &mut State, setup: &Setup) {
    for (place, condition) in setup.mission.conditions().enumerate() {
        if state.script.selected.len() == place {
            state.script.selected.push(0);
        }
        if condition.is_selective() {
            let fits = |&&event: &&Event| is_selected(state, setup, condition, event);
            let fresh = state.events.iter().filter(fits).count();
            state.script.selected[place] += fresh as u32;
        }
    }
}

/// Whether an event is a fall that fits a condition's `fell`, `by` and `in`.
fn is_selected(state: &State, setup: &Setup, condition: &Condition, event: Event) -> bool {
    let is_wanted = |casualty| condition.fell == Some(casualty);
    let (cause, at) = match event {
        Event::Collapsed { building, cause, .. } if casualties(setup, building).any(is_wanted) => {
            (cause, building.lot.centre())
        }
        Event::EnemyWrecked { cause, at, .. } if is_wanted(Casualty::Enemy) => (Some(cause), at),
        _ => return false,
    };
    let is_in = |name: &String| {
        let place = Place::named(name, setup.city.names());
        place.is_some_and(|place| is_within(state, setup, place, at.tile()))
    };
    (condition.by.is_none() || condition.by == cause) && condition.r#in.as_ref().is_none_or(is_in)
}

/// How many of what a condition's `fell` names have, in the way and the place that it asks.
fn fallen(state: &State, setup: &Setup, condition: &Condition, casualty: Casualty) -> u32 {
    if !condition.is_selective() {
        return state.script.fallen[casualty as usize];
    }
    let mut counts = setup.mission.conditions().zip(&state.script.selected);
    counts.find(|(own, _)| *own == condition).map_or(0, |(_, &count)| count)
}

/// The feat that an event tells of, and who did it.
pub(super) fn feat(setup: &Setup, event: Event) -> Option<(Feat, Seat)> {
    let is_fusion = |id| setup.tuning.mutation(id).is_some_and(|it| it.fuses.is_some());
    Some(match event {
        Event::Roared { seat, .. } => (Feat::Roar, seat),
        Event::Phased { seat, .. } => (Feat::Phase, seat),
        Event::Dodged { seat, .. } => (Feat::Dodge, seat),
        Event::CarKicked { by, .. } => (Feat::Kick, by),
        Event::Ignited { by, .. } => (Feat::Ignite, by),
        Event::PickupTaken { seat, .. } => (Feat::Pickup, seat),
        Event::Mutated { seat, mutation, rank: 1 } if is_fusion(mutation) => (Feat::Fuse, seat),
        Event::MonsterHurt { seat, .. } => (Feat::Suffer, seat),
        _ => return None,
    })
}

pub(super) fn casualties(setup: &Setup, building: Building) -> impl Iterator<Item = Casualty> {
    let kinds: &[Casualty] = match building.special {
        Some(Special::Monument) => &[Casualty::Monument, Casualty::Landmark],
        Some(Special::Landmark) => &[Casualty::Landmark],
        Some(Special::Depot) => &[Casualty::Depot],
        Some(Special::Barracks) => &[Casualty::Barracks],
        Some(Special::Radar) => &[Casualty::Radar],
        Some(Special::Plant) => &[Casualty::Plant],
        None if building.is_wall => &[Casualty::Wall],
        None if setup.topples(building) => &[Casualty::Tower],
        None => &[],
    };
    kinds.iter().copied().chain([Casualty::Building])
}

pub(crate) fn holds(state: &State, setup: &Setup, condition: &Condition) -> bool {
    let Condition { after, seconds, meter, form, fell, wrecked, did, combo, energy, .. } =
        *condition;
    let script = &state.script;
    let count = condition.count.unwrap_or(1);
    let enters = condition.enters.as_ref();
    let Some(since) = after.map_or(Some(Ticks(0)), |event| script.time_of(event)) else {
        return false;
    };
    let is_in =
        |place: Place| state.up().any(|monster| is_within(state, setup, place, monster.at.tile()));
    seconds.is_none_or(|span| state.now - since >= span.ticks())
        && form.is_none_or(|form| state.form() >= form)
        && fell.is_none_or(|casualty| fallen(state, setup, condition, casualty) >= count)
        && did.is_none_or(|feat| script.feats[feat as usize] >= count)
        && wrecked.is_none_or(|id| script.wrecked.get(&id) >= Some(&count))
        && combo.is_none_or(|length| state.tally.best_combo >= length)
        && energy.is_none_or(|percent| {
            state.up().any(|it| 100.0 * it.energy <= percent * setup.most_energy(it.seat))
        })
        && meter.is_none_or(|percent| {
            let standing = goals::standing(state, setup);
            100.0 * f64::from(standing.done) >= f64::from(percent) * f64::from(standing.total)
        })
        && enters.is_none_or(|name| Place::named(name, setup.city.names()).is_some_and(is_in))
}

fn is_within(state: &State, setup: &Setup, place: Place, tile: Tile) -> bool {
    let is_near = |point: Tile| (point.x - tile.x).abs().max((point.y - tile.y).abs()) <= NEAR;
    match place {
        Place::Area(area) => area.contains(tile),
        Place::District(district) => setup.city.district(tile) == Some(district),
        Place::Centre => is_near(setup.city.centre()),
        Place::Start => is_near(setup.city.start()),
        Place::Monster => is_near(state.middle().tile()),
    }
}
