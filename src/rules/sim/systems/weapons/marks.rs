//! Weapons that mark the ground before they hit it: a cluster, a line, a carpet and a ring.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::rules::content::Attack;
use crate::rules::sim::state::{Enemy, Mark, State, nearest_monster};
use crate::rules::units::{Point, Portable, Seconds};

/// Seconds between the rounds of one salvo.
const STAGGER: f32 = 0.12;

/// The first round is for where the monster stands, and the rest fall round it.
pub(super) fn lob(state: &mut State, index: usize, attack: &Attack) {
    let prey = nearest_monster(&state.monsters, state.army.enemies[index].at);
    for round in 0..attack.count {
        let stray = state.dice.direction() * attack.spread * (round as f32).sqrt();
        mark(state, index, attack, prey + stray, STAGGER * round as f32);
    }
}

/// A line through the monster, hit from the near end to the far.
pub(super) fn strafe(state: &mut State, index: usize, attack: &Attack) {
    let Enemy { at, aim, .. } = state.army.enemies[index];
    let prey = nearest_monster(&state.monsters, at);
    // One that passes keeps its course, and hits what lies under it.
    state.army.enemies[index].facing = aim;
    for round in 0..attack.count {
        let along = (round as f32 - (attack.count - 1) as f32 / 2.0) * attack.spread;
        mark(state, index, attack, prey + aim * along, round as f32 * attack.spread / attack.speed);
    }
}

/// Three rows across its course, with one lane left out, to one side of the monster.
pub(super) fn carpet(state: &mut State, index: usize, attack: &Attack) {
    let Enemy { at, aim, .. } = state.army.enemies[index];
    let prey = nearest_monster(&state.monsters, at);
    let half = attack.count as i32 / 2;
    state.army.enemies[index].facing = aim;
    let gap = if state.dice.chance(0.5) { -1 } else { 1 } * state.dice.between(1, 2);
    for row in -1..=1 {
        for lane in (-half..=half).filter(|&lane| lane != gap) {
            let place = prey + (aim * row as f32 + aim.perp() * lane as f32) * attack.spread;
            mark(state, index, attack, place, (row + 1) as f32 * attack.spread / attack.speed);
        }
    }
}

/// Two rings round the monster, and nothing in the middle.
pub(super) fn ring(state: &mut State, index: usize, attack: &Attack) {
    let prey = nearest_monster(&state.monsters, state.army.enemies[index].at);
    for (count, distance, delay) in [(attack.count, 1.0, 0.0), (attack.count * 3 / 2, 1.8, STAGGER)]
    {
        for round in 0..count {
            let way = Vec2::X.turned(TAU * round as f32 / count as f32);
            mark(state, index, attack, prey + way * attack.spread * distance, delay);
        }
    }
}

pub(crate) fn mark(state: &mut State, index: usize, attack: &Attack, at: Point, delay: f32) {
    let Attack { radius, damage, weapon, time, .. } = *attack;
    let lands = state.now + Seconds(time.0 + delay).ticks();
    let harm = state.army.enemies[index].harm();
    state.marks.push(Mark { at, radius, damage, harm, weapon, made: state.now, lands });
}
