//! Game over. FIRE retries the same city at once.

use super::controls::Input;
use super::menu::Menu;
use super::route::{Downfall, Go, Route, Visit};
use super::screen::{Page, Screen};
use super::session::Session;
use crate::art::{Color, Label, Pixel};
use crate::sim::state::Defeat;
use crate::ui::widgets::{self, grouped};

/// Seconds in which the monster fades with the picture to itself.
const FADING: f32 = 0.8;

pub struct GameOver {
    visit: Visit,
    downfall: Downfall,
    menu: Menu,
}

impl GameOver {
    pub fn new(visit: Visit, downfall: Downfall) -> Self {
        Self { visit, downfall, menu: Menu::default() }
    }
}

impl Screen for GameOver {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        // Keys that were steering must not move a cursor that cannot be seen yet.
        let is_meant = age >= FADING || input.fires_deliberately(age) || input.backs();
        let retries = is_meant.then(|| self.menu.choose(&[true, false], input, session))?;
        let retries = retries.or(input.backs().then_some(false))?;
        Some(Go::To(if retries { Route::Play(self.visit) } else { self.visit.exit().0 }))
    }

    fn draw(&self, _session: &Session, Page { area, age, sprites, .. }: Page<'_>) {
        if age < FADING {
            return;
        }
        let Downfall { cause, progress, score } = self.downfall;
        let heading = Label::large("Extinct again").color(Color(0xff_8a_7a));
        let room = widgets::dialog(area.centre(), [260, 88], heading, age - FADING, sprites);
        let advice = match cause {
            Defeat::Starved => "You faded away. Every fallen building feeds you.",
            Defeat::TimeUp => "Time ran out.",
            Defeat::Escaped => "A truck got away.",
            Defeat::Shot => "The tanks got you. Step aside, stomp them, or roar.",
        };
        let reached =
            format!("{}% destroyed · score {}", (progress * 100.0) as u32, grouped(score));
        let top = Pixel::new(room.centre().x, room.top);
        Label::small(advice).centred().draw(top.offset(0, 10), sprites);
        Label::small(&reached).color(Color::DIM).centred().draw(top.offset(0, 26), sprites);
        widgets::menu(
            &["Retry", self.visit.exit().1],
            self.menu.cursor,
            top.offset(0, 56),
            age,
            sprites,
        );
    }
}
