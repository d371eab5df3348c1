//! The pause menu.

use super::controls::Input;
use super::menu::Menu;
use super::route::{Go, Route, Visit};
use super::screen::{Page, Screen};
use super::session::Session;
use crate::art::{Color, Label, Pixel};
use crate::ui::widgets;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Options,
    Leave,
}

pub struct Pause {
    visit: Visit,
    menu: Menu,
}

impl Pause {
    pub fn new(visit: Visit) -> Self {
        Self { visit, menu: Menu::default() }
    }
}

impl Screen for Pause {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        let choice = self.menu.choose(
            &[Choice::Resume, Choice::Restart, Choice::Options, Choice::Leave],
            input,
            session,
        );
        Some(match choice.or(input.backs().then_some(Choice::Resume))? {
            Choice::Resume => Go::Back,
            Choice::Restart => Go::To(Route::Play(self.visit)),
            Choice::Options => Go::Over(Route::Options),
            Choice::Leave => Go::To(self.visit.exit().0),
        })
    }

    fn draw(&self, _session: &Session, Page { area, age, sprites, .. }: Page<'_>) {
        let room = widgets::dialog(area.centre(), [200, 92], Label::large("Paused"), age, sprites);
        let choices = ["Resume", "Restart", "Options", self.visit.exit().1];
        widgets::menu(
            &choices,
            self.menu.cursor,
            Pixel::new(room.centre().x, room.top + 12),
            age,
            sprites,
        );
        let city = format!("Level {} · seed {}", self.visit.level, self.visit.seed);
        let label = Label::small(&city).color(Color::DIM).faded(0.7).within(room.width() + 12);
        label.centred().draw(Pixel::new(room.centre().x, room.bottom), sprites);
    }
}
