//! People and cars far from every monster think less often, and take longer steps to make up.

use crate::rules::sim::state::State;
use crate::rules::units::{Point, Ticks};

/// Tiles on either axis, which is just past a ghost's widest view. A grown form's is wider.
const NEAR: f32 = 18.0;
const FAR_EVERY: u32 = 16;

/// The time that an actor must act for in this tick; none if it is not its turn.
pub(crate) fn turn(state: &State, id: u32, at: Point) -> Option<Ticks> {
    let near = NEAR + 5.0 * f32::from(state.form as u8);
    if state.monsters.iter().any(|monster| monster.at.within(near, at)) {
        Some(Ticks(1))
    } else {
        (id.wrapping_add(state.now.0)).is_multiple_of(FAR_EVERY).then_some(Ticks(FAR_EVERY))
    }
}
