//! Fire starts from blasts and wrecks, spreads with the wind, and burns out.
//!
//! It passes between buildings that touch, and can jump one tile of dry ground downwind. So a
//! street slows it, and an avenue or any water stops it.

use super::demolition;
use crate::rules::content::Weapon;
use crate::rules::content::city::District;
use crate::rules::sim::state::{Blaze, Building, State};
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::{Heading, Point, Tile};

/// Tiles beyond a blast or a wreck that its sparks reach.
const SPARKS: f32 = 1.3;

pub(crate) fn burn(state: &mut State, setup: &Setup) {
    if !setup.mission.fire && state.fires.blazes.is_empty() {
        return;
    }
    let wind = veer(state, setup);
    for index in 0..state.events.len() {
        if let Some((by, at, radius)) = sparks_of(state.events[index], state, setup)
            && setup.mission.fire
        {
            for tile in at.circle(radius + SPARKS) {
                try_to_light(state, setup, by, tile, setup.rules().fire.kindling);
            }
        }
    }
    let step = setup.rules().fire.step.ticks();
    let is_due = |blaze: &&Blaze| {
        state.now > blaze.since && (state.now - blaze.since).0.is_multiple_of(step.0)
    };
    for blaze in state.fires.blazes.values().filter(is_due).copied().collect::<Vec<_>>() {
        if setup.mission.fire {
            spread(state, setup, blaze, wind);
        }
        consume(state, setup, blaze, wind);
    }
}

/// Only in a level with fire.
pub(crate) fn ignite(state: &mut State, setup: &Setup, by: Seat, building: Building) {
    if setup.mission.fire {
        set_alight(state, by, building);
    }
}

/// Walls and monuments never burn, and nothing burns twice.
pub(crate) fn can_catch(state: &State, building: Building) -> bool {
    let fires = &state.fires;
    let is_fuel =
        !building.is_wall && building.monument.is_none() && state.ground.hits_of(building) > 0;
    is_fuel && !fires.charred.contains(&building.id) && !fires.blazes.contains_key(&building.id)
}

/// In any level, though only in one with fire does it spread.
pub(crate) fn set_alight(state: &mut State, by: Seat, building: Building) {
    if can_catch(state, building) {
        state.fires.blazes.insert(building.id, Blaze { building, since: state.now, by });
        state.events.push(Event::Ignited { building, by });
    }
}

/// The wind turns a quarter at a time.
fn veer(state: &mut State, setup: &Setup) -> Heading {
    let is_time = state.now.0.is_multiple_of(setup.rules().fire.veer.ticks().0);
    let wind = match state.fires.wind {
        None => Heading::ALL[state.dice.below(4)],
        Some(wind) if is_time => [wind.left(), wind.right()][state.dice.below(2)],
        Some(wind) => wind,
    };
    *state.fires.wind.insert(wind)
}

/// Who caused them, where, and how wide the blast was. The army's count for the first monster.
fn sparks_of(event: Event, state: &State, setup: &Setup) -> Option<(Seat, Point, f32)> {
    match event {
        Event::Exploded { by, at, radius } => Some((by, at, radius)),
        Event::EnemyWrecked { by, at, .. }
        | Event::CarWrecked { by: Some(by), at, crashed: true, .. } => Some((by, at, 0.0)),
        Event::MarkLanded { at, weapon: Weapon::Mortar, .. } => {
            Some((state.first_monster().seat, at, 0.0))
        }
        Event::Collapsed { building: Building { lot, .. }, by: Some(by), .. }
            if lot.side > 1 && setup.city.district(lot.corner) == Some(District::Industry) =>
        {
            Some((by, lot.centre(), lot.side as f32 / 2.0))
        }
        _ => None,
    }
}

fn try_to_light(state: &mut State, setup: &Setup, by: Seat, tile: Tile, chance: f32) {
    if let Some(building) = state.ground.standing(tile)
        && state.dice.chance(chance)
    {
        ignite(state, setup, by, building);
    }
}

fn spread(state: &mut State, setup: &Setup, Blaze { building, by, .. }: Blaze, wind: Heading) {
    let rules = &setup.rules().fire;
    for heading in Heading::ALL {
        let factor = match heading {
            _ if heading == wind => rules.wind,
            _ if heading == wind.reverse() => 1.0 / rules.wind,
            _ => 1.0,
        };
        for tile in building.lot.row_beyond(heading, 1) {
            try_to_light(state, setup, by, tile, rules.spread * factor);
            if heading == wind && state.ground.is_open(tile) && !state.ground.is_navigable(tile) {
                try_to_light(state, setup, by, tile.step(wind), rules.jump);
            }
        }
    }
}

fn consume(state: &mut State, setup: &Setup, Blaze { building, since, by }: Blaze, wind: Heading) {
    let rules = &setup.rules().fire;
    let steps = (state.now - since).0 / rules.step.ticks().0;
    if state.dice.chance(rules.burn_out) {
        state.fires.put_out(building);
    } else if steps.is_multiple_of(rules.steps_per_hit) {
        demolition::scorch(state, setup, by, building, wind, building.lot.side as u8);
    }
}
