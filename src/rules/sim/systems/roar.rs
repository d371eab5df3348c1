//! The roar wipes out nearby shells and wrecks nearby enemies, for one charge.

use super::{demolition, wrecking};
use crate::rules::sim::command::Command;
use crate::rules::sim::event::Event;
use crate::rules::sim::seat::Seat;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::State;
use crate::rules::units::Point;

pub(crate) fn roar(state: &mut State, setup: &Setup, seat: Seat, command: Command) {
    let radius = setup.roar_radius(seat, state.form);
    let (monster, rules) = (&mut state.monsters[seat], &setup.monster(seat).roar);
    let was_held = std::mem::replace(&mut monster.roar_held, command.roars());
    if !command.roars() || was_held || state.now < monster.roar_until {
        return;
    }
    if monster.charges == 0 {
        state.events.push(Event::RoarRefused { seat });
        return;
    }
    monster.charges -= 1;
    monster.roar_until = state.now + rules.time.ticks();
    let centre = monster.at;
    let is_near = |at: Point| at.distance(centre) <= radius;
    state.events.push(Event::Roared { seat, at: centre, radius });
    let wiped = state.shells.extract_if(.., |shell| is_near(shell.at));
    state.events.extend(wiped.map(|shell| Event::ShellBurst { at: shell.at }));
    wrecking::harm_enemies(state, setup, seat, rules.hits, |enemy, _| is_near(enemy.at));
    demolition::strike_around(
        state,
        setup,
        seat,
        centre,
        radius / 2.0,
        setup.perks(seat).roar_hits,
    );
}
