//! The roar wipes out nearby shells and wrecks nearby enemies, for one charge.

use super::wrecking;
use crate::sim::command::Command;
use crate::sim::event::Event;
use crate::sim::setup::Setup;
use crate::sim::state::State;
use crate::units::Point;

pub fn roar(state: &mut State, setup: &Setup, index: usize, command: Command) {
    let (monster, rules) = (&mut state.monsters[index], &setup.rules().roar);
    let was_held = std::mem::replace(&mut monster.roar_held, command.roars());
    if !command.roars() || was_held || state.now < monster.roar_until {
        return;
    }
    if monster.charges == 0 {
        state.events.push(Event::RoarFailed);
        return;
    }
    monster.charges -= 1;
    monster.roar_until = state.now + rules.time.ticks();
    let centre = monster.at;
    let is_near = |at: Point| at.distance(centre) <= rules.radius;
    state.events.push(Event::Roared { at: centre });
    let wiped = state.shells.extract_if(.., |shell| is_near(shell.at));
    state.events.extend(wiped.map(|shell| Event::ShellBurst { at: shell.at }));
    wrecking::wreck_enemies(state, setup, index, |at, _| is_near(at));
}
