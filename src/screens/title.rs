//! The title screen.

use super::controls::Input;
use super::menu::Menu;
use super::route::{Go, Route};
use super::screen::{Page, Screen};
use super::session::Session;
use crate::art::{Align, Color, Label, Pixel, Rect, Sprite, sheet};
use crate::ui::{draw_skyline, widgets};
use crate::units::Ticks;

/// Seconds without a key before the demo starts.
const PATIENCE: f32 = 15.0;

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Options,
    Quit,
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
    idle: f32,
}

impl Screen for Title {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        self.idle = if input.pressed.is_some() { 0.0 } else { self.idle + Ticks::STEP };
        match self.menu.choose(&[Choice::Play, Choice::Options, Choice::Quit], input, session) {
            Some(Choice::Play) => Some(Go::To(Route::World { world: None, just_beaten: None })),
            Some(Choice::Options) => Some(Go::Over(Route::Options)),
            Some(Choice::Quit) => Some(Go::Quit),
            None => (self.idle > PATIENCE).then_some(Go::To(Route::Demo)),
        }
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, .. }: Page<'_>) {
        draw_skyline(area, age, sprites);
        let x = (area.centre().x - area.width().min(720) / 6).max(176.min(area.centre().x));
        let logo = Pixel::new(x, area.height() / 4 - 6);
        sprites.push(Sprite::new(
            sheet("ui/logo").frame(0, 0),
            logo.offset(0, ((age * 1.3).sin() * 2.5) as i32),
        ));
        Label::small("Extinct, and furious about it.")
            .color(Color::CREAM)
            .centred()
            .draw(logo.offset(0, 62), sprites);

        let rect = Rect::around(Pixel::new(x, (logo.y + 112).max(area.height() * 5 / 9)), 116, 64);
        let start = if session.progress.wins().next().is_some() { "Continue" } else { "Play" };
        widgets::panel(rect, sprites);
        widgets::menu(
            &[start, "Options", "Quit"],
            self.menu.cursor,
            Pixel::new(x, rect.top + 20),
            age,
            sprites,
        );
        let keys = Label::small("Arrows or WASD: move   Space: roar   Enter: choose   Esc: pause")
            .color(Color::DIM);
        widgets::caption(keys, Pixel::new(area.centre().x, area.bottom - 9), 1.0, sprites);
        let version = Label::small(env!("CARGO_PKG_VERSION")).color(Color::DIM).align(Align::Right);
        version.faded(0.6).draw(Pixel::new(area.right - 5, area.bottom - 6), sprites);
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }
}
