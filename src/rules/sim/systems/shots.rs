//! What has been fired: shells fly, and marks are hit.

use glam::Vec2;

use super::{crushing, energy, wrecking};
use crate::rules::sim::state::{Harm, Mark, Shell, State, nearest_monster};
use crate::rules::sim::{Cause, Event, Setup};
use crate::rules::units::{Point, Portable, Ticks};

/// The share of the way to its prey that a missile turns each tick, and how long it spares its own side.
const HOMING: f32 = 0.03;
const ARMING: Ticks = Ticks(50);

/// A shell bursts on a monster, on a building, or when its time is up. It passes through a
/// monster that is phasing.
pub(crate) fn fly_shells(state: &mut State, setup: &Setup) {
    for index in (0..state.shells.len()).rev() {
        let shell = &mut state.shells[index];
        if shell.homes {
            let speed = shell.velocity.magnitude();
            let prey = nearest_monster(&state.monsters, shell.at);
            let course = (shell.velocity / speed).mixed(shell.at.towards(prey), HOMING);
            shell.velocity = course.unit_or(Vec2::X) * speed;
        }
        shell.was = shell.at;
        shell.at += shell.velocity * Ticks::STEP;
        let Shell { at, damage, harm, bursts, is_high, homes, fired, .. } = *shell;
        // A flier seldom phases, so one that can swallow shells takes those that pass under it.
        let over = energy::touched(state, setup, at, Shell::HALF, false)
            .filter(|&seat| setup.perks(seat).shell_energy > 0.0);
        let hit = energy::touched(state, setup, at, Shell::HALF, !is_high && !homes);
        let is_spent = match hit.or(over) {
            Some(seat) if hit.is_none() || state.monsters[seat].phasing_to.is_some() => {
                state.events.extend(hit.map(|seat| Event::Dodged { seat, at }));
                energy::feed(state, setup, seat, at, setup.perks(seat).shell_energy);
                setup.perks(seat).shell_energy > 0.0
            }
            Some(seat) => {
                energy::hurt(state, setup, seat, harm, damage);
                true
            }
            None if homes && state.now - fired > ARMING && strikes_its_own(state, setup, at) => {
                true
            }
            None => !is_high && state.ground.standing(at.tile()).is_some(),
        };
        if is_spent || state.now >= bursts {
            state.shells.swap_remove(index);
            state.events.push(Event::ShellBurst { at });
        }
    }
}

/// The nearest monster has led it there, and is fed.
fn strikes_its_own(state: &mut State, setup: &Setup, at: Point) -> bool {
    let by = Cause::Shot.by(state.seat_nearest(at));
    wrecking::harm_enemies(state, setup, by, 2, |enemy, kind| at.within(kind.body / 2.0, enemy.at))
}

/// A mark hurts a monster whose middle is inside it.
pub(crate) fn land_marks(state: &mut State, setup: &Setup) {
    while let Some(index) = state.marks.iter().position(|mark| mark.lands <= state.now) {
        let Mark { at, radius, damage, harm, weapon, .. } = state.marks.remove(index);
        state.events.push(Event::MarkLanded { at, radius, weapon });
        if let Harm::Enemy(kind) = harm {
            let hits = setup.tuning.enemies[kind].wrecks.unwrap_or(0);
            crushing::shell(state, setup, at, radius, hits);
        }
        for seat in state.seats() {
            if state.monsters[seat].at.distance(at) <= radius {
                state
                    .events
                    .extend(state.monsters[seat].phasing_to.map(|_| Event::Dodged { seat, at }));
                energy::hurt(state, setup, seat, harm, damage);
            }
        }
    }
}
