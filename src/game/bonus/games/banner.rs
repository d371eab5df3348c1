//! The name, goal and keys with which a bonus stop opens.

use crate::view::art::{Color, Label, Pixel, Sprite};
use crate::view::ui::widgets::caption;

/// `at` is on the name's baseline.
pub(crate) fn draw_banner(
    name: &str,
    goal: &str,
    at: Pixel,
    opacity: f32,
    sprites: &mut Vec<Sprite>,
) {
    Label::large(name).color(Color::GOLD).centred().faded(opacity).draw(at, sprites);
    caption(Label::small(goal), at.offset(0, 17), opacity.min(1.0), sprites);
}
