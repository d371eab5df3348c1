//! People and cars far from every monster think less often, and take longer steps to make up.

use glam::Vec2;

use crate::rules::sim::state::State;
use crate::rules::units::{Point, Ticks};

/// Tiles on either axis, which is just past a ghost's widest view. A grown form's is wider.
const NEAR: f32 = 18.0;
/// It divides 256, so an id's low byte tells its turn.
const FAR_EVERY: u32 = 16;

/// The time that an actor must act for in this tick; none if it is not its turn.
pub(crate) fn turn(state: &State, id: u32, at: Point) -> Option<Ticks> {
    if state.monsters.iter().any(|monster| monster.at.within(near(state), at)) {
        Some(Ticks(1))
    } else {
        (id.wrapping_add(state.now.0)).is_multiple_of(FAR_EVERY).then_some(Ticks(FAR_EVERY))
    }
}

/// A rough test for a sweep, which passes all whose turn it is, and few others.
pub(crate) fn may_be_due(state: &State) -> impl Fn(Point, u8) -> bool + use<> {
    let places = state.monsters.iter().map(|monster| monster.at.0);
    let margin = near(state) + 1.0;
    let low = places.clone().fold(Vec2::MAX, Vec2::min) - margin;
    let high = places.fold(Vec2::MIN, Vec2::max) + margin;
    let now = state.now.0 as u8;
    move |Point(at), id| {
        let is_near = (at.x > low.x) & (at.x < high.x) & (at.y > low.y) & (at.y < high.y);
        is_near | id.wrapping_add(now).is_multiple_of(FAR_EVERY as u8)
    }
}

fn near(state: &State) -> f32 {
    NEAR + 5.0 * f32::from(state.form() as u8)
}
