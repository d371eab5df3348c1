//! Waits for a second player to press something of their own.

use crate::files::save::{Action, Set};
use crate::game::input::{Button, Device, Input, InputMode, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::view::art::{Color, Label, Pixel};
use crate::view::audio::SoundEffect;
use crate::view::iso::ghost_color;
use crate::view::ui::widgets::{self, LEADING};

/// For the menu choice that calls [`toggle`].
pub fn label(session: &Session) -> &'static str {
    if session.players() > 1 { "Player 2 leaves" } else { "Two players" }
}

/// Sends the second player away, or goes to wait for one.
pub fn toggle(session: &mut Session) -> Option<Go> {
    session.devices.second.take().is_none().then_some(Go::Over(Route::Join))
}

pub struct Join {
    /// What the first player opened this with. A gamepad cannot be shared.
    first: Device,
    /// Whether that gamepad has tried to join.
    was_refused: bool,
}

impl Join {
    pub fn new(session: &mut Session) -> Self {
        session.devices.caught = None;
        Self { first: session.devices.latest[0], was_refused: false }
    }
}

impl Screen for Join {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        if input.backs() {
            session.sound(SoundEffect::MenuBack);
            return Some(Go::Back);
        }
        let switch = session.devices.caught.take()?;
        let joins = match switch.device {
            Device::Keyboard => {
                session.settings.bindings.job(&switch.name) == Some((Set::Second, Action::Roar))
            }
            pad => pad != self.first,
        };
        self.was_refused |= !joins && switch.device != Device::Keyboard;
        joins.then(|| {
            (session.devices.second, session.devices.latest[1]) =
                (Some(switch.device), switch.device);
            log::info!("players=2");
            session.sound(SoundEffect::Secret);
            Go::Back
        })
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let keys = |set: Set| {
            let [roar, phase] = [Action::Roar, Action::Phase].map(|it| session.bound_key(set, it));
            format!("{}: move   {roar}: roar   {phase}: phase", session.moving_keys(set))
        };
        let refusal =
            if self.was_refused { "That gamepad opened this, so it is player 1's." } else { "" };
        let lines = [
            (
                format!(
                    "Player 2: press {}, or a button on your gamepad.",
                    session.bound_key(Set::Second, Action::Roar)
                ),
                Color::GOLD,
            ),
            (refusal.to_owned(), widgets::SORRY),
            (format!("P1   {}", keys(Set::First)), ghost_color(0)),
            (format!("P2   {}", keys(Set::Second)), ghost_color(1)),
            (String::new(), Color::DIM),
            ("Stand by a fallen partner to share your energy.".to_owned(), Color::CREAM),
            (session.prompt(Button::Back, "back"), Color::DIM),
        ];
        let size = [320, lines.len() as i32 * LEADING + 4];
        let room = widgets::dialog(area.centre(), size, Label::large("Two players"), age, sprites);
        for (row, (text, color)) in (0..).zip(&lines) {
            let at = Pixel::new(room.centre().x, room.top + 8 + row * LEADING);
            Label::small(text).color(*color).centred().within(room.width()).draw(at, sprites);
        }
        spots.push(Spot::button(area, Button::Back));
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Raw
    }
}
