//! Under the combo: the tricks that multiply it now, each with a fuse for the time that it has left.

use crate::rules::content::Trick;
use crate::rules::sim::Game;
use crate::rules::sim::state::TrickState;
use crate::rules::units::Seconds;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};

/// Any more are only counted, so that the list ends where the minimap does.
const ROWS: usize = 4;
const PITCH: i32 = 12;
const FUSE: i32 = 16;
/// With this long left, a fuse turns from mint to amber.
const LATE: Seconds = Seconds(3.0);

/// A fresh trick's is bright, and each repeat dulls it.
pub(super) fn trick_color(repeats: u32) -> Color {
    let spent = 1.0 - 0.4_f32.powi(repeats.min(8) as i32);
    Color::MINT.towards(Color::DIM, spent)
}

/// The soonest to go out comes first.
pub(super) fn draw_lit_tricks(game: &Game, corner: Pixel, sprites: &mut Vec<Sprite>) {
    let Some(rules) = game.setup().rules().combo.tricks else { return };
    let now = game.state().now;
    if game.state().outcome.is_some() {
        return;
    }
    let mut lit: Vec<(&Trick, &TrickState)> = game.tricks().filter(|it| it.1.is_lit(now)).collect();
    lit.sort_by_key(|(_, state)| state.lit_until);
    let share_left = |state: &TrickState| (state.lit_until - now).seconds() / rules.lit.0;
    let fuse_color = |state: &TrickState| {
        if (state.lit_until - now).seconds() < LATE.0 { Color::AMBER } else { Color::MINT }
    };
    // Each further player's gauge takes the room of a row.
    let rows = ROWS + 1 - game.state().party().count();
    let named = if lit.len() > rows { rows - 1 } else { rows };
    for (place, &(trick, state)) in lit.iter().enumerate() {
        // Those with no room for a name share the last row.
        let row = place.min(named) as i32;
        let column = place.saturating_sub(named) as i32;
        let at = corner.offset(1 + column * (FUSE + 3), 3 + row * PITCH);
        let well = Rect::new(at.x, at.y, FUSE, 4);
        let left = Rect::new(at.x, at.y, (FUSE as f32 * share_left(state)).ceil() as i32, 4);
        sprites.push(Sprite::block(well.grown(1), Color::INK));
        sprites.push(Sprite::block(left, fuse_color(state)));
        if place < named {
            let name = Label::small(&trick.name).color(trick_color(state.repeats));
            name.draw(at.offset(FUSE + 3, 6), sprites);
        }
    }
}
