//! Monsters as rivals. `blows` finds who has hit whom, and each kind of contest says what comes of it.
//!
//! They only listen to the tick's events, so no other rule knows of them.

mod blows;
mod crown;
mod feast;
mod hunt;
mod referee;

use glam::Vec2;

use super::coop;
use crate::rules::content::{Contest, ContestKind, Locomotion};
use crate::rules::sim::state::{ContestState, Monster, Outcome, Presence, State};
use crate::rules::sim::{Command, Event, Seat, Setup};
use crate::rules::units::{Portable, Ranking, Ticks, Tile};
use referee::Referee;

/// The rivals start on a ring, whose radius is this share of the city's side, or this many tiles if that is less.
const RING: f32 = 0.3;
const WIDEST_RING: f32 = 12.0;
/// Energy a second. It only pays for phases.
const RECOVERY: f32 = 3.0;

/// Stands the rivals evenly round the city's middle, in an order that favours no seat.
pub(crate) fn begin(state: &mut State, setup: &Setup, contest: &Contest, streets: &[Tile]) {
    let extent = setup.city.extent();
    let nearest_street = |to| {
        let open = streets.iter().copied().filter(|&tile| state.ground.is_walkable(tile));
        open.least_by(|tile| tile.centre().distance(to)).unwrap_or(setup.city.start()).centre()
    };
    let middle = nearest_street(extent.middle());
    let radius = (RING * extent.vector().min_element()).min(WIDEST_RING);
    let mut seats: Vec<Seat> =
        Seat::ALL.into_iter().filter(|it| contest.has_seat(it.index())).collect();
    state.dice.shuffle(&mut seats);
    let first = state.dice.direction();
    let monsters = Seat::ALL.map(|seat| {
        let place = seats.iter().position(|&it| it == seat);
        let turn = std::f32::consts::TAU * place.unwrap_or(0) as f32 / seats.len() as f32;
        let at = nearest_street(middle + first.turned(turn) * radius);
        let presence = if place.is_some() { Presence::Up } else { Presence::Gone };
        let facing = (middle - at).unit_or(Vec2::X);
        Monster { at, was: at, facing, presence, ..coop::at_the_start(setup, seat) }
    });
    state.monsters = monsters.into();
    state.has_played = Seat::ALL.map(|seat| seats.contains(&seat));
    let mut standing = ContestState::default();
    match contest.kind {
        ContestKind::Feast => {}
        ContestKind::Crown => crown::begin(&mut standing, middle),
        ContestKind::Hunt => hunt::begin(state, contest, &mut standing),
    }
    state.contest = Some(standing);
}

/// What a seat's monster may do of what it is told. One whose player is away stands still.
pub(crate) fn command_of(state: &State, seat: Seat, commands: &[Command]) -> Command {
    let is_held = state.now <= Contest::COUNTDOWN.ticks()
        || state.contest.as_ref().is_some_and(|it| it.is_stunned(seat, state.now));
    if is_held { Command::default() } else { coop::command_of(seat, commands).unwrap_or_default() }
}

/// What multiplies a seat's speed.
pub(super) fn pace(state: &State, setup: &Setup, seat: Seat) -> Option<f32> {
    let contest = setup.mission.contest.as_ref()?;
    let [walk, charge, flight, club] =
        if contest.is_titan(seat.index()) { contest.rules.hunt.pace } else { contest.arena().pace };
    let own = match setup.locomotion(seat) {
        Locomotion::Walk => walk,
        Locomotion::Charge(_) => charge,
        Locomotion::Flight(_) => flight,
        Locomotion::Club(_) => club,
    };
    let burden =
        if state.contest.as_ref()?.wears_crown(seat) { contest.rules.crown.speed } else { 1.0 };
    Some(own * burden)
}

/// Scores the tick, and ends the game when it is decided.
pub(crate) fn settle(state: &mut State, setup: &Setup, contest: &Contest) {
    let Some(mut standing) = state.contest.take() else { return };
    for monster in &mut state.monsters {
        monster.energy =
            (monster.energy + RECOVERY * Ticks::STEP).min(setup.most_energy(monster.seat));
    }
    let hits = blows::of_the_tick(state, setup);
    let mut referee = Referee { state, setup, contest, standing: &mut standing };
    let is_over = match contest.kind {
        ContestKind::Feast => feast::settle(&mut referee, &hits),
        ContestKind::Crown => crown::settle(&mut referee, &hits),
        ContestKind::Hunt => hunt::settle(&mut referee, &hits),
    };
    if is_over {
        state.outcome = Some(Outcome::Won);
        state.events.push(Event::Won);
    }
    state.contest = Some(standing);
}
