//! An enemy's round: wind up where it can be seen to, attack, reload. Each weapon has a file.

mod beam;
mod harpoon;
mod leap;
mod marks;
mod rail;
mod ram;
mod shell;
mod summon;

use super::sighting::has_clear_shot;
use crate::rules::content::{Attack, Movement, Weapon};
use crate::rules::sim::state::{Enemy, Stance, State, nearest_monster};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::{Portable, Ticks};

/// Beyond its range and this many tiles more, an enemy's gun points ahead.
const WATCH: f32 = 3.0;

/// What a weapon does at the end of its wind-up. `index` is that of the enemy that uses it.
fn fire(state: &mut State, setup: &Setup, index: usize, attack: &Attack) {
    match attack.weapon {
        Weapon::Shell | Weapon::Missile => shell::fire(state, setup, index, attack),
        Weapon::Rail => rail::fire(state, setup, index, attack),
        Weapon::Carpet => marks::carpet(state, index, attack),
        Weapon::Ring => marks::ring(state, index, attack),
        Weapon::Mortar => marks::lob(state, index, attack),
        Weapon::Strafe => marks::strafe(state, index, attack),
        Weapon::Ram => state.army.cast_off(index),
        Weapon::Leap => leap::fire(state, setup, index, attack),
        Weapon::Summon => summon::fire(state, setup, attack),
        Weapon::Beam | Weapon::Harpoon => {}
    }
}

/// Told whether this tick is the attack's last, it says whether the attack goes on.
type Sustain = fn(&mut State, &Setup, usize, &Attack, bool) -> bool;

/// What it does on each tick after that, if it lasts.
fn sustain(weapon: Weapon) -> Option<Sustain> {
    match weapon {
        Weapon::Beam => Some(beam::hold),
        Weapon::Harpoon => Some(harpoon::hold),
        Weapon::Leap => Some(leap::travel),
        Weapon::Ram => Some(ram::charge),
        _ => None,
    }
}

pub(crate) fn work_weapons(state: &mut State, setup: &Setup) {
    // Backwards, because a ram can wreck its driver.
    for index in (0..state.army.enemies.len()).rev() {
        if let Some(attack) = setup.attack_of(&state.army.enemies[index]) {
            let is_near = take_aim(state, index, attack);
            if is_near || state.army.enemies[index].stance != Stance::Ready {
                work(state, setup, index, attack);
            }
        } else if setup.kind_of(&state.army.enemies[index]).moves.is_unstoppable() {
            let stance = &mut state.army.enemies[index].stance;
            if stance.ticks_left(state.now) == Some(Ticks(0)) {
                *stance = Stance::Ready;
            }
        }
    }
}

/// Says whether a monster is near enough to watch.
fn take_aim(state: &mut State, index: usize, attack: &Attack) -> bool {
    let enemy = &mut state.army.enemies[index];
    let gap = nearest_monster(&state.monsters, enemy.at) - enemy.at;
    let watch = attack.range + WATCH;
    let is_near = gap.length_squared() <= watch * watch;
    // These keep to the line that their wind-up shows.
    let is_fixed = matches!(attack.weapon, Weapon::Rail | Weapon::Ram | Weapon::Leap);
    if enemy.stance.is_free() || !is_fixed {
        enemy.aim = if is_near { gap.unit_or(enemy.aim) } else { enemy.facing };
    }
    is_near
}

fn work(state: &mut State, setup: &Setup, index: usize, attack: &Attack) {
    let now = state.now;
    let enemy = &state.army.enemies[index];
    let Enemy { at, id, .. } = *enemy;
    let weapon = attack.weapon;
    let kind = setup.kind_of(enemy);
    let is_leaving = kind.moves == Movement::Flies
        && kind.stay.is_some_and(|stay| now - enemy.arrived >= stay.ticks());
    let reloading = Stance::Reloading { until: now + attack.reload.ticks() };
    let stance = match enemy.stance {
        Stance::Ready
            if !enemy.is_under_way() && !is_leaving && has_clear_shot(state, setup, enemy, at) =>
        {
            state.events.push(Event::EnemyWoundUp { at, weapon });
            Stance::WindingUp { until: now + attack.wind_up.ticks() }
        }
        Stance::WindingUp { until } if now >= until => {
            state.events.push(Event::EnemyFired { at, weapon });
            fire(state, setup, index, attack);
            let until = now + attack.time.ticks();
            if sustain(weapon).is_some() { Stance::Attacking { until } } else { reloading }
        }
        Stance::Attacking { until } => {
            let goes_on =
                sustain(weapon).is_some_and(|it| it(state, setup, index, attack, now >= until));
            if goes_on { return } else { reloading }
        }
        Stance::Reloading { until } | Stance::Dazed { until } if now >= until => {
            state.army.enemies[index].attack = kind.attack_from(enemy.attack + 1, enemy.health);
            Stance::Ready
        }
        _ => return,
    };
    if let Some(enemy) = state.army.enemies.get_mut(index).filter(|enemy| enemy.id == id) {
        enemy.stance = stance;
    }
}
