//! Keeping a combo alive: never be farther from a wall than its clock allows.

use glam::Vec2;

use super::Stage;
use crate::rules::units::{Portable, Ranking, Tile};

/// A shorter combo is not worth a step out of the way.
const WORTH_KEEPING: u32 = 4;
/// Seconds that it leaves itself in hand.
const MARGIN: f32 = 0.3;
/// The cosine of the angle by which it will leave its course.
const ASIDE: f32 = -0.3;

/// Seconds until the combo ends, if it is worth keeping.
fn time_left(Stage { game, .. }: Stage<'_>) -> Option<f32> {
    let state = game.state();
    (state.tally.combo >= WORTH_KEEPING).then(|| (state.tally.combo_until - state.now).seconds())
}

/// Whether it would get so many steps in time.
pub(crate) fn keeps_combo(stage: Stage<'_>, steps: u32) -> bool {
    time_left(stage).is_none_or(|left| (steps as f32 - stage.half() - 0.5) / stage.speed() <= left)
}

/// The way to a building that it must bite now or never, if that is not far off its course.
pub(crate) fn graze(stage: Stage<'_>, wanted: Vec2) -> Option<Vec2> {
    let Stage { game, me, .. } = stage;
    let left = time_left(stage)?;
    if left > game.setup().combo_window(me.seat).0 - MARGIN {
        return None;
    }
    let seconds = |tile: Tile| stage.seconds_to(tile.centre()) - 0.5 / stage.speed();
    let is_handy = |&tile: &Tile| {
        game.state().ground.standing(tile).is_some()
            && me.at.towards(tile.centre()).dot(wanted.unit_or_zero()) >= ASIDE
            && stage.considers(tile.centre())
    };
    let reach = (left * stage.speed() + stage.half()) as i32 + 1;
    let nearest = me.at.tile().around(reach).filter(is_handy).least_by(|&tile| seconds(tile))?;
    (left - MARGIN..=left).contains(&seconds(nearest).max(0.0)).then(|| nearest.centre() - me.at)
}
