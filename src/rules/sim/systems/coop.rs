//! Two ghosts: the second comes and goes, they keep together, and one revives the other.
//!
//! Energy is only ever shared, so neither rejoining nor reviving makes any. One ghost is always
//! up: when that one runs out too, the game is lost.

use glam::Vec2;

use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Monster, Presence, State};
use crate::rules::units::{Point, Ticks};

/// A fallen ghost is towed once it is this share of the leash away.
const TOW: f32 = 0.6;
/// Tiles by which a swing draws in, so that rounding cannot put it past the leash.
const GIVE: f32 = 0.001;

pub fn come_and_go(state: &mut State, setup: &Setup, players: usize) {
    // A ghost appears where its partner stands, which must not be inside a wall.
    if state.monsters.iter().any(|monster| monster.phasing_to.is_some()) {
        return;
    }
    match (players > 1, state.party().len() > 1) {
        (true, false) if state.now == Ticks(1) => state.monsters.push(state.monsters[0]),
        (true, false) => {
            let charges = setup.rules().roar.start_charges;
            state.monsters.resize(2, Monster { charges, ..Monster::default() });
            raise(state, 1, setup.rules().coop.gift);
        }
        (false, true) => {
            if !state.monsters[0].is_up() {
                raise(state, 0, 1.0);
            }
            let both = state.monsters[0].energy + state.monsters[1].energy;
            state.monsters[0].energy = both.min(setup.most_energy());
            lay_down(state, 1, Presence::Gone);
        }
        _ => {}
    }
}

/// Whether the leash lets a ghost go to a place.
pub fn allows(state: &State, setup: &Setup, index: usize, to: Point) -> bool {
    let from = state.monsters[index].was;
    let partner = state.monsters.get(1 - index).filter(|partner| partner.is_up());
    partner.map(|partner| partner.phasing_to.unwrap_or(partner.at)).is_none_or(|partner| {
        to.distance(partner) <= setup.rules().coop.leash.max(from.distance(partner))
    })
}

/// What is left of a step when the leash is taut: the part that swings round the partner.
pub fn round_partner(state: &State, index: usize, shift: Vec2) -> Vec2 {
    let slack = state.monsters[index].at - state.monsters[1 - index].at;
    (slack + shift).clamp_length_max(slack.length() - GIVE) - slack
}

pub fn fall_and_revive(state: &mut State, setup: &Setup) {
    let rules = &setup.rules().coop;
    for index in 0..state.monsters.len() {
        let Some(&partner) = state.monsters.get(1 - index) else { return };
        let monster = &mut state.monsters[index];
        match monster.presence {
            _ if partner.energy <= 0.0 => {}
            Presence::Up if monster.energy <= 0.0 => {
                lay_down(state, index, Presence::Fallen { helped: Ticks(0) })
            }
            Presence::Up => {}
            Presence::Gone => (monster.was, monster.at) = (partner.was, partner.at),
            Presence::Fallen { helped } => {
                let gap = monster.at.distance(partner.at);
                let tow = (gap - rules.leash * TOW).max(0.0);
                (monster.was, monster.at) = (monster.at, monster.at.approach(partner.at, tow));
                let helped = if gap <= rules.reach { helped + Ticks(1) } else { helped - Ticks(1) };
                monster.presence = Presence::Fallen { helped };
                if helped >= rules.revival.ticks() && partner.phasing_to.is_none() {
                    raise(state, index, rules.gift);
                }
            }
        }
    }
}

/// Stands a ghost up beside its partner, with a share of the partner's energy.
fn raise(state: &mut State, index: usize, share: f32) {
    let giver = &mut state.monsters[1 - index];
    let (at, facing, energy) = (giver.at, giver.facing, giver.energy * share);
    giver.energy -= energy;
    let monster = &mut state.monsters[index];
    *monster = Monster { presence: Presence::Up, at, was: at, facing, energy, ..*monster };
    state.distances.outdate();
    state.events.push(Event::MonsterRose { at });
}

/// It keeps its roars, and nothing else.
fn lay_down(state: &mut State, index: usize, presence: Presence) {
    let Monster { at, facing, charges, squashed, .. } = state.monsters[index];
    state.monsters[index] =
        Monster { presence, at, was: at, facing, charges, squashed, ..Monster::default() };
    state.distances.outdate();
    state.events.push(Event::MonsterFell { at });
}
