//! An enemy's round: wind up where it can be seen to, attack, reload. Each weapon has a file.

mod beam;
mod harpoon;
mod leap;
mod marks;
mod rail;
mod ram;
mod shell;
mod summon;
mod trigger;

use trigger::Trigger;

use super::sighting::{attack_of, has_clear_shot};
use crate::rules::content::{Attack, Movement, Weapon};
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Stance, State, nearest_monster};
use crate::rules::units::{Portable, Ticks};

/// Beyond its range and this many tiles more, an enemy's gun points ahead.
const WATCH: f32 = 3.0;

fn trigger(weapon: Weapon) -> Trigger {
    match weapon {
        Weapon::Shell | Weapon::Missile => shell::TRIGGER,
        Weapon::Rail => rail::TRIGGER,
        Weapon::Carpet => marks::CARPET,
        Weapon::Ring => marks::RING,
        Weapon::Harpoon => harpoon::TRIGGER,
        Weapon::Mortar => marks::MORTAR,
        Weapon::Strafe => marks::STRAFE,
        Weapon::Ram => ram::TRIGGER,
        Weapon::Beam => beam::TRIGGER,
        Weapon::Leap => leap::TRIGGER,
        Weapon::Summon => summon::TRIGGER,
    }
}

pub(crate) fn work_weapons(state: &mut State, setup: &Setup) {
    // Backwards, because a ram can wreck its driver.
    for index in (0..state.army.enemies.len()).rev() {
        if let Some(attack) = attack_of(setup, &state.army.enemies[index]) {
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
    if enemy.stance.is_free() || trigger(attack.weapon).tracks {
        enemy.aim = if is_near { gap.unit_or(enemy.aim) } else { enemy.facing };
    }
    is_near
}

fn work(state: &mut State, setup: &Setup, index: usize, attack: &Attack) {
    let now = state.now;
    let enemy = &state.army.enemies[index];
    let weapon = attack.weapon;
    let at = enemy.at;
    let id = enemy.id;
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
            (trigger(weapon).fire)(state, setup, index, attack);
            trigger(weapon)
                .sustain
                .map_or(reloading, |_| Stance::Attacking { until: now + attack.time.ticks() })
        }
        Stance::Attacking { until } => {
            let goes_on = trigger(weapon)
                .sustain
                .is_some_and(|sustain| sustain(state, setup, index, attack, now >= until));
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
