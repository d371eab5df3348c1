//! An enemy that has stopped with a clear shot winds up, then fires a shell slow enough to dodge.

use super::energy;
use crate::content::EnemyKind;
use crate::sim::event::Event;
use crate::sim::setup::Setup;
use crate::sim::state::{Gun, Shell, State, nearest_monster};
use crate::units::{Point, Seconds, Ticks};

/// From an enemy's centre to the end of its gun, in tiles.
const BARREL: f32 = 0.45;

pub fn has_clear_shot(state: &State, kind: &EnemyKind, from: Point) -> bool {
    let prey = nearest_monster(&state.monsters, from);
    from.distance(prey) <= kind.range && state.ground.in_sight(from, prey)
}

pub fn work_guns(state: &mut State, setup: &Setup) {
    let now = state.now;
    for index in 0..state.army.enemies.len() {
        let enemy = &state.army.enemies[index];
        let (kind, at) = (&setup.tuning.enemies[enemy.kind], enemy.at);
        let prey = nearest_monster(&state.monsters, at);
        let aim = if at.distance(prey) <= kind.shell_range {
            (prey - at).normalize_or(enemy.aim)
        } else {
            enemy.facing
        };
        let gun = match enemy.gun {
            Gun::Ready if at == enemy.tile.centre() && has_clear_shot(state, kind, at) => {
                state.events.push(Event::EnemyWoundUp { at });
                Gun::WindingUp { until: now + kind.wind_up.ticks() }
            }
            Gun::WindingUp { until } if now >= until => {
                let muzzle = at + aim * BARREL;
                let bursts = now + Seconds(kind.shell_range / kind.shell_speed).ticks();
                let (velocity, damage) = (aim * kind.shell_speed, kind.damage);
                state.shells.push(Shell {
                    at: muzzle,
                    was: muzzle,
                    velocity,
                    damage,
                    fired: now,
                    bursts,
                });
                state.events.push(Event::EnemyFired { at: muzzle, aim });
                Gun::Reloading { until: now + kind.reload.ticks() }
            }
            Gun::Reloading { until } if now >= until => Gun::Ready,
            unchanged => unchanged,
        };
        let enemy = &mut state.army.enemies[index];
        (enemy.aim, enemy.gun) = (aim, gun);
    }
}

/// A shell bursts on a monster, on a building, at the city's edge or at the end of its range.
pub fn fly_shells(state: &mut State, setup: &Setup) {
    let reach = setup.rules().monster.body / 2.0 + Shell::HALF;
    for index in (0..state.shells.len()).rev() {
        let shell = &mut state.shells[index];
        (shell.was, shell.at) = (shell.at, shell.at + shell.velocity * Ticks::STEP);
        let Shell { at, damage, bursts, .. } = *shell;
        let victim = state.monsters.iter().position(|monster| monster.at.within(reach, at));
        if let Some(monster) = victim {
            energy::hurt(state, setup, monster, damage);
        }
        let is_stopped = state.ground.standing(at.tile()).is_some()
            || !state.ground.terrain().contains(at.tile());
        if victim.is_some() || is_stopped || state.now >= bursts {
            state.shells.swap_remove(index);
            state.events.push(Event::ShellBurst { at });
        }
    }
}
