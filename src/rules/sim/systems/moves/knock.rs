//! Each press knocks the lowest storey out from under a tower, the way that the stick points, and
//! the rest drops into its place. A storey that is struck just as it lands goes twice as far.

use super::attempt::Attempt;
use crate::rules::content::EffectKind;
use crate::rules::sim::Event;
use crate::rules::sim::state::{Building, MoveStage, State};
use crate::rules::units::Ticks;

/// How far from the landing a press may be, and still be on the beat.
const LEEWAY: Ticks = Ticks(7);
/// The share of its reach that a storey has otherwise.
const MISTIMED: f32 = 0.5;
/// The club takes this long to come round, and the tower caves in this long after it has landed.
const RECOVERY: Ticks = Ticks(8);
const PATIENCE: Ticks = Ticks(50);

pub(super) fn begin(state: &mut State, attempt: &Attempt, tower: Building) -> Option<MoveStage> {
    attempt.lift(state, tower);
    knock(state, attempt, tower, 0, true)
}

pub(super) fn keep_time(
    state: &mut State,
    attempt: &Attempt,
    tower: Building,
    knocked: u8,
) -> Option<MoveStage> {
    let beat = attempt.rules.time.ticks();
    attempt.aim(state);
    if attempt.controls.is_pressed && attempt.age >= RECOVERY {
        let is_on_the_beat = attempt.age.0.abs_diff(beat.0) <= LEEWAY.0;
        return knock(state, attempt, tower, knocked, is_on_the_beat);
    }
    (attempt.age < beat + PATIENCE).then_some(MoveStage::Knocking { tower, knocked })
}

fn knock(
    state: &mut State,
    attempt: &Attempt,
    tower: Building,
    storey: u8,
    is_on_the_beat: bool,
) -> Option<MoveStage> {
    let at = tower.lot.centre();
    let reach = attempt.rules.reach * if is_on_the_beat { 1.0 } else { MISTIMED };
    let way = attempt.aim(state);
    let thrown = attempt.throw(state, tower, at, at + way * reach);
    thrown.effect.does = EffectKind::Skid;
    thrown.piece = storey.into();
    if is_on_the_beat {
        state.events.push(Event::Slammed { by: attempt.seat, at, radius: tower.lot.side as f32 });
    }
    state.moves[attempt.seat].since = state.now;
    let knocked = storey + 1;
    (knocked < attempt.rules.count).then_some(MoveStage::Knocking { tower, knocked })
}
