//! A tower is torn out of the ground and carried. The button swings it round for as long as it is
//! held, and letting go throws it: the longer the swing, the farther.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use super::attempt::{Attempt, standing_within};
use crate::rules::sim::state::{Building, Enemy, Monster, MoveStage, State, Victim, Wielded};
use crate::rules::sim::systems::wrecking;
use crate::rules::units::{Heading, Point, Portable, Ranking};

/// The share of its reach that a throw has with no swing.
const LOB: f32 = 0.5;
/// The cosine of the angle to each side of a swinging tower that it strikes.
const ARC: f32 = 0.9;

pub(super) fn begin(state: &mut State, attempt: &Attempt, tower: Building) -> MoveStage {
    let monster = &mut state.monsters[attempt.seat];
    monster.facing = (tower.lot.centre() - monster.at).unit_or(monster.facing);
    attempt.lift(state, tower);
    MoveStage::Tearing(tower)
}

pub(super) fn tear(state: &mut State, attempt: &Attempt, tower: Building) -> MoveStage {
    attempt.hold_combo(state);
    if attempt.age < MoveStage::TEARING {
        return MoveStage::Tearing(tower);
    }
    let bearing = state.monsters[attempt.seat].facing;
    let landing = landing(state, attempt, tower, 0.0);
    MoveStage::Carrying(Wielded { tower, bearing, landing, struck: BTreeSet::new() })
}

pub(super) fn carry(state: &State, attempt: &Attempt, mut wielded: Wielded) -> MoveStage {
    wielded.bearing = state.monsters[attempt.seat].facing.perp();
    wielded.landing = landing(state, attempt, wielded.tower, 0.0);
    if attempt.controls.is_pressed {
        MoveStage::Swinging(wielded)
    } else {
        MoveStage::Carrying(wielded)
    }
}

pub(super) fn swing(
    state: &mut State,
    attempt: &Attempt,
    mut wielded: Wielded,
) -> Option<MoveStage> {
    let share = attempt.share();
    attempt.aim(state);
    attempt.hold_combo(state);
    wielded.landing = landing(state, attempt, wielded.tower, share);
    if !attempt.controls.is_held || share == 1.0 {
        let monster = &mut state.monsters[attempt.seat];
        monster.swing_until = state.now + attempt.setup.swing(attempt.seat, false);
        let from = monster.at;
        attempt.throw(state, wielded.tower, from, wielded.landing);
        return None;
    }
    // It ends three times as fast as it began.
    let mean = TAU * f32::from(attempt.rules.count) / attempt.rules.time.ticks().0 as f32;
    wielded.bearing = wielded.bearing.turned(mean * (0.5 + share));
    mow(state, attempt, &mut wielded);
    Some(MoveStage::Swinging(wielded))
}

/// Strikes what the tower is passing through.
fn mow(state: &mut State, attempt: &Attempt, wielded: &mut Wielded) {
    let Wielded { tower, bearing, ref mut struck, .. } = *wielded;
    let centre = state.monsters[attempt.seat].at;
    let length = MoveStage::sweep(tower);
    let is_in_line = |at: Point| centre.towards(at).dot(bearing) >= ARC;
    let covers =
        |at: Point, body: f32| at.distance(centre) <= length + body / 2.0 && is_in_line(at);
    let hits = attempt.rules.hits;
    wrecking::damage_area(state, attempt.setup, attempt.culprit(), hits, struck, covers);
    for building in standing_within(state, centre, length) {
        if is_in_line(building.lot.centre()) && struck.insert(Victim::Building(building.id)) {
            attempt.strike(state, building, Heading::nearest(bearing + bearing.perp()));
        }
    }
}

/// Straight ahead, after this share of a full swing. It goes no farther than a tough enemy in its way.
fn landing(state: &State, attempt: &Attempt, tower: Building, swung: f32) -> Point {
    let Monster { at, facing, .. } = state.monsters[attempt.seat];
    let reach = attempt.rules.reach * (LOB + (1.0 - LOB) * swung);
    let radius = attempt.rules.radius_for(tower.lot.side);
    let is_in_the_way = |enemy: &&Enemy| {
        let kind = attempt.setup.kind_of(enemy);
        let gap = enemy.at - at;
        kind.health > 1
            && (0.0..=reach).contains(&gap.dot(facing))
            && gap.perp_dot(facing).abs() <= radius + kind.body / 2.0
    };
    let places = state.army.enemies.iter().filter(is_in_the_way).map(|enemy| enemy.at);
    places.least_by(|place| place.distance(at)).unwrap_or(at + facing * reach)
}
