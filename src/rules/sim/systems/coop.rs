//! Several ghosts: they come and go, they keep together, and one revives another.
//!
//! Energy is only ever shared, so neither rejoining nor reviving makes any. One ghost is always
//! up: when that one runs out too, the game is lost.

use glam::Vec2;
use pathfinding::prelude::dijkstra_reach;

use crate::rules::content::city::Lane;
use crate::rules::sim::state::{Monster, Presence, State};
use crate::rules::sim::{Command, Event, Seat, Setup};
use crate::rules::units::{Point, Portable, Ranking, Ticks, Tile};

/// A fallen ghost is towed once it is this share of the leash away.
const TOW: f32 = 0.6;
/// Tiles by which a swing draws in, so that rounding cannot put it past the leash.
const GIVE: f32 = 0.001;
/// Diagonals between two who start side by side.
const ABREAST: u32 = 2;

pub(crate) fn at_the_start(setup: &Setup, seat: Seat) -> Monster {
    let at = setup.city.start().centre();
    let energy = setup.most_energy(seat);
    let charges = setup.monster(seat).roar.start_charges;
    let facing = match setup.city.lane(setup.city.start()) {
        Lane::OneWay(inward) => inward.vector(),
        _ => Vec2::X,
    };
    Monster { seat, at, was: at, facing, energy, charges, ..Monster::default() }
}

/// Nothing if the seat is empty.
pub(crate) fn command_of(seat: Seat, commands: &[Command]) -> Option<Command> {
    commands.get(seat.index()).copied().filter(|command| !command.is_absent())
}

pub(crate) fn come_and_go(state: &mut State, setup: &Setup, commands: &[Command]) {
    for seat in Seat::ALL {
        state.has_played[seat] |= command_of(seat, commands).is_some();
    }
    // A ghost appears where a partner stands, which must not be inside a wall.
    if state.monsters.iter().any(|monster| monster.phasing_to.is_some()) {
        return;
    }
    for seat in Seat::ALL {
        if command_of(seat, commands).is_some() && !state.is_present(seat) {
            join(state, setup, seat);
        }
    }
    for seat in Seat::ALL.into_iter().rev() {
        if command_of(seat, commands).is_none() && state.is_present(seat) {
            leave(state, setup, seat);
        }
    }
}

/// One who is late is given energy by whoever has most.
fn join(state: &mut State, setup: &Setup, seat: Seat) {
    let richest = state.up().most_by(|it| it.energy).map(|it| it.seat);
    // Monsters are indexed by seat, so each empty seat before this one holds a monster that is gone.
    for empty in Seat::first(seat.index()).skip(state.monsters.len()) {
        let at = state.first_monster().at;
        let monster = Monster { at, was: at, energy: 0.0, ..at_the_start(setup, empty) };
        state.monsters.push(Monster { presence: Presence::Gone, ..monster });
    }
    if seat.index() == state.monsters.len() {
        let at = beside_the_others(state, setup).unwrap_or(setup.city.start()).centre();
        state.monsters.push(Monster { at, was: at, ..at_the_start(setup, seat) });
    }
    if let Some(giver) = richest
        && state.now > Ticks(1)
    {
        raise(state, setup, seat, giver, setup.rules().coop.gift);
    }
}

/// The nearest tile to the start that is not in line with any monster, as the city is seen.
fn beside_the_others(state: &State, setup: &Setup) -> Option<Tile> {
    if !setup.rules().coop.apart {
        return None;
    }
    let across = |tile: Tile| tile.x - tile.y;
    let is_clear = |tile: &Tile| {
        state.monsters.iter().all(|it| across(it.at.tile()).abs_diff(across(*tile)) >= ABREAST)
    };
    let onward = |&tile: &Tile| tile.steps(|next| state.ground.is_walkable(next));
    dijkstra_reach(&setup.city.start(), onward)
        .take_while(|found| found.total_cost <= 12)
        .map(|found| found.node)
        .find(is_clear)
}

/// Where a monster can stand, at or near a flier that may be over a roof or the water.
fn footing(state: &State, setup: &Setup, near: Seat) -> Point {
    let at = state.monsters[near].at;
    if !setup.locomotion(near).flies() {
        return at;
    }
    let onward = |&tile: &Tile| tile.steps(|next| setup.city.extent().contains(next));
    let road = dijkstra_reach(&at.tile(), onward)
        .map(|found| found.node)
        .find(|&tile| state.ground.is_road(tile) && state.ground.is_walkable(tile));
    road.unwrap_or(setup.city.start()).centre()
}

/// Its energy goes to the first who is up, or else raises the first who is not. The last never leaves.
fn leave(state: &mut State, setup: &Setup, seat: Seat) {
    let others = state.party().filter(|other| other.seat != seat);
    let Some(heir) = partners(state, seat).chain(others).map(|it| it.seat).next() else { return };
    if !state.monsters[heir].is_up() {
        raise(state, setup, heir, seat, 1.0);
    }
    let both = state.monsters[heir].energy + state.monsters[seat].energy;
    state.monsters[heir].energy = both.min(setup.most_energy(heir));
    lay_down(state, seat, Presence::Gone);
}

/// The others who are up.
fn partners(state: &State, seat: Seat) -> impl Iterator<Item = &Monster> {
    state.up().filter(move |other| other.seat != seat)
}

/// Whether the leash lets a ghost go to a place.
pub(crate) fn allows(state: &State, setup: &Setup, seat: Seat, to: Point) -> bool {
    let from = state.monsters[seat].was;
    let mut anchors = partners(state, seat).map(|it| it.phasing_to.unwrap_or(it.at));
    anchors
        .all(|anchor| to.distance(anchor) <= setup.leash(state.form()).max(from.distance(anchor)))
}

/// What is left of a step when the leash is taut: the part that swings round the farthest partner.
pub(crate) fn round_partner(state: &State, seat: Seat, shift: Vec2) -> Vec2 {
    let slacks = partners(state, seat).map(|partner| state.monsters[seat].at - partner.at);
    let longest = slacks.most_by(|slack| slack.magnitude());
    longest.map_or(shift, |slack| (slack + shift).at_most(slack.magnitude() - GIVE) - slack)
}

pub(crate) fn fall_and_revive(state: &mut State, setup: &Setup) {
    for seat in state.seats() {
        let monster = state.monsters[seat];
        let helpers = partners(state, seat).filter(|partner| partner.energy > 0.0);
        let Some(&helper) = helpers.least_by(|it| it.at.distance(monster.at)) else { continue };
        match monster.presence {
            Presence::Up if monster.energy <= 0.0 => {
                lay_down(state, seat, Presence::Fallen { helped: Ticks(0) })
            }
            Presence::Up => {}
            Presence::Gone => {
                state.monsters[seat] = Monster { was: helper.was, at: helper.at, ..monster };
            }
            Presence::Fallen { helped } => tend(state, setup, seat, helped, &helper),
        }
    }
}

/// A fallen ghost is towed from afar, and revived from close by.
fn tend(state: &mut State, setup: &Setup, seat: Seat, helped: Ticks, helper: &Monster) {
    let fallen = &mut state.monsters[seat];
    let rules = &setup.rules().coop;
    let gap = fallen.at.distance(helper.at);
    let helped = if gap <= rules.reach { helped + Ticks(1) } else { helped - Ticks(1) };
    fallen.was = fallen.at;
    fallen.at = fallen.at.approach(helper.at, (gap - rules.leash * TOW).max(0.0));
    fallen.presence = Presence::Fallen { helped };
    if helped >= rules.revival.ticks() && helper.phasing_to.is_none() {
        raise(state, setup, seat, helper.seat, rules.gift);
    }
}

/// Stands a ghost up beside the giver, with a share of the giver's energy.
fn raise(state: &mut State, setup: &Setup, seat: Seat, giver: Seat, share: f32) {
    let at = footing(state, setup, giver);
    let giver = &mut state.monsters[giver];
    let facing = giver.facing;
    let energy = (giver.energy * share).min(setup.most_energy(seat));
    giver.energy -= energy;
    let monster = &mut state.monsters[seat];
    *monster = Monster { presence: Presence::Up, at, was: at, facing, energy, ..*monster };
    state.distances.outdate();
    state.events.push(Event::MonsterRose { seat, at });
}

/// It keeps its roars, and nothing else.
fn lay_down(state: &mut State, seat: Seat, presence: Presence) {
    let Monster { at, facing, charges, squashed, .. } = state.monsters[seat];
    state.monsters[seat] =
        Monster { seat, presence, at, was: at, facing, charges, squashed, ..Monster::default() };
    state.distances.outdate();
    state.events.push(Event::MonsterFell { seat, at });
}
