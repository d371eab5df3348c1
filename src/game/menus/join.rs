//! Waits for a second player to press something of their own.

use crate::files::save::{Action, Set};
use crate::game::input::{Button, Device, Input, InputMode, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::content::say;
use crate::rules::sim::Seat;
use crate::view::art::{Color, Label, Pixel};
use crate::view::audio::SoundEffect;
use crate::view::iso::{ghost_color, seat_name};
use crate::view::ui::widgets::{self, LEADING};

/// For the menu choice that calls [`toggle`].
pub(crate) fn label(session: &Session) -> &str {
    session.text().get(if session.players() > 1 { "join.leave" } else { "join.heading" })
}

/// Sends the second player away, or goes to wait for one.
pub(crate) fn toggle(session: &mut Session) -> Option<Go> {
    session.devices.second.take().is_none().then_some(Go::Over(Route::Join))
}

pub(crate) struct Join {
    /// What the first player opened this with. A gamepad cannot be shared.
    first: Device,
    /// Whether that gamepad has tried to join.
    was_refused: bool,
}

impl Join {
    pub(crate) fn new(session: &mut Session) -> Self {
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
            session.devices.second = Some(switch.device);
            session.devices.latest[Seat::SECOND] = switch.device;
            log::info!("players=2");
            session.sound(SoundEffect::Secret);
            Go::Back
        })
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = session.text();
        let keys = |seat: Seat, set: Set| {
            let [roar, phase] = [Action::Roar, Action::Phase].map(|it| session.bound_key(set, it));
            say!(
                text,
                "join.keys",
                seat = seat_name(text, seat),
                moves = session.moving_keys(set),
                roar = roar,
                phase = phase
            )
        };
        let refusal = if self.was_refused { text.get("join.refusal") } else { "" };
        let lines = [
            (
                say!(text, "join.invitation", key = session.bound_key(Set::Second, Action::Roar)),
                Color::GOLD,
            ),
            (refusal.to_owned(), widgets::SORRY),
            (keys(Seat::FIRST, Set::First), ghost_color(Seat::FIRST)),
            (keys(Seat::SECOND, Set::Second), ghost_color(Seat::SECOND)),
            (String::new(), Color::DIM),
            (say!(text, "join.advice"), Color::CREAM),
            (session.prompt(Button::Back, text.get("deed.back")), Color::DIM),
        ];
        let size = [320, lines.len() as i32 * LEADING + 4];
        let room = widgets::dialog(
            area.centre(),
            size,
            Label::large(text.get("join.heading")),
            age,
            sprites,
        );
        for (row, (words, color)) in (0..).zip(&lines) {
            let at = Pixel::new(room.centre().x, room.top + 8 + row * LEADING);
            Label::small(words).color(*color).centred().within(room.width()).draw(at, sprites);
        }
        spots.push(Spot::button(area, Button::Back));
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Raw
    }
}
