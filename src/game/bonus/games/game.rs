//! What a screen needs of a bonus game, and the banner that they share.

use crate::game::input::{Button, Input, InputMode};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Pixel, Sprite};
use crate::view::audio::Cue;
use crate::view::ui::widgets::caption;

/// Ticks from one of a bot's presses to the next.
const BOTS_PACE: u32 = 14;

pub(crate) trait Bonus {
    /// Plays a sixtieth of a second, and adds its sounds to `cues`.
    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>);

    /// What a bot would press, this long after the start.
    fn bot(&self, now: Ticks) -> Input;

    /// Once it is over, whether it was won. Further ticks only animate it.
    fn result(&self) -> Option<bool>;

    /// Of a win.
    fn points(&self) -> u64;

    /// Whether a win has had its collapse.
    fn has_ended(&self) -> bool {
        true
    }

    /// Closes something of its own, if anything is open, and says so.
    fn goes_back(&mut self) -> bool {
        false
    }

    /// The name of its score.
    fn music(&self) -> &'static str {
        "map"
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    /// Fills the page, `blend` of the way from the last tick to this one.
    fn draw(&self, ui: &Ui, blend: f32, page: &mut Page<'_>);
}

/// At a pace that can be followed. `think` gives a button, and the spot that it is a click on, if any.
pub(super) fn bots_press(
    now: Ticks,
    think: impl FnOnce() -> Option<(Button, Option<usize>)>,
) -> Input {
    let press = now.0.is_multiple_of(BOTS_PACE).then(think).flatten();
    press.map_or(Input::default(), |(button, pointed)| Input {
        pressed: Some(button),
        pointed,
        ..Input::default()
    })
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
