//! What a screen needs of a bonus game, and the banner that they share.

use glam::Vec2;

use crate::rules::content::{Direction, Text};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::Cue;
use crate::view::iso::Accessibility;
use crate::view::ui::widgets::caption;

/// What the player does in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Keys {
    /// The direction key that has just gone down.
    pub pressed: Option<Direction>,
    /// On the screen, with y running down. At most 1 long.
    pub held: Vec2,
}

pub(crate) trait Bonus {
    /// Plays a sixtieth of a second, and adds its sounds to `cues`.
    fn tick(&mut self, keys: Keys, cues: &mut Vec<Cue>);

    /// The name of its score.
    fn music(&self) -> &'static str {
        "map"
    }

    /// Once it is over, whether it was won. Further ticks only animate it.
    fn result(&self) -> Option<bool>;

    /// Fills `area`, `blend` of the way from the last tick to this one.
    fn draw(
        &self,
        area: Rect,
        blend: f32,
        access: Accessibility,
        text: &Text,
        sprites: &mut Vec<Sprite>,
    );
}

/// The name, goal and keys with which a stop opens. `at` is on the name's baseline.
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
