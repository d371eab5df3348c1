//! It runs with its head down, and what it meets slides along ahead of it in one piece. At the end
//! of the run, or at a press, it tosses the whole pile.

use super::attempt::{Attempt, is_loose, standing_within, weight};
use crate::rules::content::Locomotion;
use crate::rules::sim::state::{Building, Monster, MoveStage, State};
use crate::rules::sim::systems::wrecking;
use crate::rules::units::{Point, Portable, Ticks};

/// For this long it is getting under way, and standing still does not end the run.
const SETTING_OFF: Ticks = Ticks(10);
/// The share of its reach that the first of the pile is tossed, and how much farther each next one is.
const NEAREST: f32 = 0.45;
const STAGGER: f32 = 0.11;

pub(super) fn target(state: &State, attempt: &Attempt) -> Option<Building> {
    let ahead = standing_within(state, blade(state, attempt), MoveStage::BLADE);
    ahead.into_iter().filter(|&it| is_loose(it)).max_by_key(|&it| weight(it))
}

pub(super) fn begin(state: &mut State, attempt: &Attempt) -> MoveStage {
    if let Locomotion::Charge(_) = attempt.setup.locomotion(attempt.seat) {
        state.monsters[attempt.seat].momentum = 1.0;
    }
    MoveStage::Bulldozing(Vec::new())
}

pub(super) fn shove(
    state: &mut State,
    attempt: &Attempt,
    mut pile: Vec<Building>,
) -> Option<MoveStage> {
    let monster = &state.monsters[attempt.seat];
    let has_stalled = attempt.age > SETTING_OFF && monster.at == monster.was;
    if attempt.controls.is_pressed || has_stalled || attempt.share() == 1.0 {
        toss(state, attempt, &pile);
        return None;
    }
    let centre = blade(state, attempt);
    for building in standing_within(state, centre, MoveStage::BLADE) {
        if is_loose(building) {
            scoop(state, attempt, &mut pile, building);
        }
    }
    let is_under = |at: Point| at.distance(centre) <= MoveStage::BLADE;
    // What is tougher would be struck anew on every tick, and is left to the horns.
    wrecking::harm_enemies(state, attempt.setup, attempt.culprit(), 1, |enemy, kind| {
        kind.health == 1 && !kind.moves.is_airborne() && is_under(enemy.at)
    });
    wrecking::crush_cars(state, attempt.setup, attempt.seat, is_under);
    Some(MoveStage::Bulldozing(pile))
}

fn blade(state: &State, attempt: &Attempt) -> Point {
    let monster = &state.monsters[attempt.seat];
    monster.at + monster.facing * MoveStage::BLADE_AHEAD
}

/// A full pile keeps the greatest, and grinds up the rest.
fn scoop(state: &mut State, attempt: &Attempt, pile: &mut Vec<Building>, building: Building) {
    if pile.len() < attempt.rules.count.into() {
        pile.push(building);
    } else if let Some(least) = pile.iter_mut().min_by_key(|it| weight(**it))
        && weight(*least) < weight(building)
    {
        *least = building;
    } else {
        return attempt.strike(state, building, attempt.away(state, building));
    }
    attempt.lift(state, building);
}

/// Each goes outward from its place in the pile, so they come down in a fan.
fn toss(state: &mut State, attempt: &Attempt, pile: &[Building]) {
    let monster = &mut state.monsters[attempt.seat];
    monster.momentum = 0.0;
    monster.swing_until = state.now + attempt.setup.swing(attempt.seat, false);
    let Monster { at, facing, .. } = *monster;
    for (place, &building) in pile.iter().enumerate() {
        let offset = MoveStage::in_pile(place, facing);
        let reach = attempt.rules.reach * (NEAREST + STAGGER * place as f32).min(1.0);
        let from = at + offset;
        attempt.throw(state, building, from, from + offset.unit_or(facing) * reach);
    }
}
