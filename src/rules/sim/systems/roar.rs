//! The roar wipes out nearby shells and wrecks nearby enemies, for one charge.

use super::{demolition, locomotion, wrecking};
use crate::rules::content::Movement;
use crate::rules::sim::state::{Stance, State};
use crate::rules::sim::{Cause, Command, Event, Seat, Setup};
use crate::rules::units::Point;

pub(crate) fn roar(state: &mut State, setup: &Setup, seat: Seat, command: Command) {
    let radius = setup.roar_radius(seat, state.forms[seat]);
    let monster = &mut state.monsters[seat];
    let rules = &setup.monster(seat).roar;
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
    locomotion::roar(state, setup, seat);
    let by = Cause::Roar.by(seat);
    let wiped = state.shells.extract_if(.., |shell| is_near(shell.at));
    state.events.extend(wiped.map(|shell| Event::ShellBurst { at: shell.at }));
    wrecking::harm_enemies(state, setup, by, rules.hits, |enemy, _| is_near(enemy.at));
    scare_rivals(state, setup, is_near);
    let facing = state.monsters[seat].facing;
    demolition::strike_around(state, setup, by, centre, radius / 2.0, setup.perks(seat).roar_hits);
    for &effect in &setup.monster(seat).species.roar {
        state.set_off(setup.grown(effect, state.forms[seat]), by, centre, facing);
    }
}

/// A rival stands twice as long as any blow would make it.
fn scare_rivals(state: &mut State, setup: &Setup, is_near: impl Fn(Point) -> bool) {
    let until = state.now + (setup.rules().army.daze * 2.0).ticks();
    for enemy in &mut state.army.enemies {
        if is_near(enemy.at) && setup.kind_of(enemy).moves == Movement::Grazes {
            enemy.stance = Stance::Dazed { until };
        }
    }
}
