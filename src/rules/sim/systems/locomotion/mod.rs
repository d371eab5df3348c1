//! How monsters get about and wreck things: a file for each locomotion, and two that they share.

mod bite;
mod body;
mod charge;
mod club;
mod flight;
mod walk;

use glam::Vec2;

use crate::rules::content::Locomotion;
use crate::rules::sim::state::{Bite, State};
use crate::rules::sim::{Command, Seat, Setup};
use crate::rules::units::Portable;

pub(crate) fn act(state: &mut State, setup: &Setup, seat: Seat, command: Command) {
    let monster = &mut state.monsters[seat];
    let has_phased = monster.phasing_to.is_some() || monster.at != monster.was;
    if has_phased && matches!(setup.locomotion(seat), Locomotion::Charge(_)) {
        monster.momentum = 1.0;
    }
    if has_phased || state.now < monster.roar_until {
        return;
    }
    let push = command.direction();
    match setup.locomotion(seat) {
        Locomotion::Walk => bite::walk_and_bite(state, setup, seat, push),
        Locomotion::Charge(charge) => charge::run(state, setup, seat, charge, push),
        Locomotion::Flight(flight) => flight::fly_or_land(state, setup, seat, flight, push),
        Locomotion::Club(club) => club::walk_and_bat(state, setup, seat, club, push),
    }
}

/// Walks without biting, and gives the bite that it has come up against.
pub(crate) fn walk_up(state: &mut State, setup: &Setup, seat: Seat, push: Vec2) -> Option<Bite> {
    state.monsters[seat].facing = push.unit_or_zero();
    let contact = walk::walk(state, setup, seat, push)?;
    Some(Bite { at: contact.tile, heading: contact.heading })
}

/// What a locomotion adds to a roar, before the roar wipes out the shells.
pub(crate) fn roar(state: &mut State, setup: &Setup, seat: Seat) {
    if let Locomotion::Club(club) = setup.locomotion(seat) {
        club::spin(state, setup, seat, club);
    }
}

/// A flier with a load drops it with the phase button, which then counts as held.
pub(crate) fn drop_load(state: &mut State, setup: &Setup, seat: Seat, command: Command) {
    let monster = &mut state.monsters[seat];
    if let Locomotion::Flight(flight) = setup.locomotion(seat)
        && monster.load.is_some()
        && command.phases()
        && !std::mem::replace(&mut monster.phase_held, true)
    {
        flight::let_go(state, setup, seat, flight);
    }
}
