//! The title screen.

use super::controls::Input;
use super::menu::Menu;
use super::route::{Go, Route};
use super::screen::{Page, Screen};
use super::session::Session;
use super::visit::Visit;
use crate::art::{Align, Color, Label, Pixel, Rect, Sprite, sheet};
use crate::modes::{Day, Mode, Run};
use crate::ui::draw_skyline;
use crate::ui::widgets::{self, LINE, grouped};
use crate::units::Ticks;

/// Seconds without a key before the demo starts.
const PATIENCE: f32 = 15.0;
const KEYS: &str = "Arrows or WASD: move   Space: roar   X: phase   Enter: choose   Esc: pause";

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Endless,
    Daily,
    Custom,
    Options,
    Quit,
}

const CHOICES: [Choice; 6] =
    [Choice::Play, Choice::Endless, Choice::Daily, Choice::Custom, Choice::Options, Choice::Quit];

pub struct Title {
    menu: Menu,
    idle: f32,
    today: Day,
}

impl Title {
    pub fn new() -> Self {
        Self { menu: Menu::default(), idle: 0.0, today: Day::today() }
    }

    /// What the choice under the cursor is, or else what the keys do.
    fn hint(&self, session: &Session) -> String {
        let best = |mode: Mode| {
            let best = mode.record_key().and_then(|key| session.progress.mode_best(&key));
            best.map_or(String::new(), |best| format!("   ★ Best {}", grouped(best)))
        };
        match CHOICES[self.menu.cursor] {
            Choice::Endless => {
                let best = best(Mode::Endless(Run::default()));
                format!("One life, and ever harder cities.{best}")
            }
            Choice::Daily => {
                let best = best(Mode::Daily(self.today));
                format!("{}: the same city for everyone, and no upgrades.{best}", self.today)
            }
            Choice::Custom => "Turn the dials, type a seed, and flatten the result.".to_owned(),
            Choice::Play | Choice::Options | Choice::Quit => KEYS.to_owned(),
        }
    }
}

impl Screen for Title {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        self.idle = if input.pressed.is_some() { 0.0 } else { self.idle + Ticks::STEP };
        let Some(choice) = self.menu.choose(&CHOICES, input, session) else {
            return (self.idle > PATIENCE).then_some(Go::To(Route::Demo));
        };
        let play = |mode, seed| Go::To(Route::Play(Visit::of_mode(mode, seed)));
        Some(match choice {
            Choice::Play => Go::To(Route::World { world: None, just_beaten: None }),
            Choice::Endless => play(Mode::Endless(Run::default()), session.launch.any_seed()),
            Choice::Daily => play(Mode::Daily(self.today), self.today.number().into()),
            Choice::Custom => Go::To(Route::Custom(None)),
            Choice::Options => Go::Over(Route::Options),
            Choice::Quit => Go::Quit,
        })
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, .. }: Page<'_>) {
        draw_skyline(area, age, sprites);
        let x = (area.centre().x - area.width().min(720) / 6).max(176.min(area.centre().x));
        let logo = Pixel::new(x, area.height() / 4 - 6);
        let bob = ((age * 1.3).sin() * 2.5) as i32;
        sprites.push(Sprite::new(sheet("ui/logo").frame(0, 0), logo.offset(0, bob)));
        Label::small("Extinct, and furious about it.").centred().draw(logo.offset(0, 62), sprites);

        let start = if session.progress.wins().next().is_some() { "Continue" } else { "Play" };
        let labels = [start, "Endless", "Daily city", "Custom city", "Options", "Quit"];
        let top = logo.y + 72 + (area.height() - 270).clamp(0, 120) / 6;
        let rect = Rect::new(x - 58, top, 116, labels.len() as i32 * LINE + 19);
        widgets::panel(rect, sprites);
        widgets::menu(&labels, self.menu.cursor, Pixel::new(x, top + 20), age, sprites);
        let hint = self.hint(session);
        let hint = Label::small(&hint).color(if hint == KEYS { Color::DIM } else { Color::CREAM });
        widgets::caption(hint, Pixel::new(area.centre().x, area.bottom - 9), 1.0, sprites);
        let version = Label::small(env!("CARGO_PKG_VERSION")).color(Color::DIM).align(Align::Right);
        version.faded(0.6).draw(Pixel::new(area.right - 5, area.bottom - 6), sprites);
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }
}
