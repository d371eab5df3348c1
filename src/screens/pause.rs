//! The pause menu, which also says what the goal is.

use super::controls::Input;
use super::menu::Menu;
use super::route::{Go, Interval, Route};
use super::screen::{Page, Screen};
use super::session::Session;
use crate::art::{Color, Label, Pixel};
use crate::ui::Paragraph;
use crate::ui::widgets::{self, LEADING};

const WIDTH: i32 = 240;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Options,
    Leave,
}

pub struct Pause {
    interval: Interval,
    menu: Menu,
}

impl Pause {
    pub fn new(interval: Interval) -> Self {
        Self { interval, menu: Menu::default() }
    }
}

impl Screen for Pause {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        let choices = [Choice::Resume, Choice::Restart, Choice::Options, Choice::Leave];
        let choice = self.menu.choose(&choices, input, session);
        Some(match choice.or(input.backs().then_some(Choice::Resume))? {
            Choice::Resume => Go::Back,
            Choice::Restart => Go::To(self.interval.restart.route.clone()),
            Choice::Options => Go::Over(Route::Options),
            Choice::Leave => Go::To(self.interval.leave.route.clone()),
        })
    }

    fn draw(&self, _session: &Session, Page { area, age, sprites, .. }: Page<'_>) {
        let Interval { goal, footnote, restart, leave } = &self.interval;
        let goal = Paragraph::new(goal, WIDTH - 28, 3);
        let size = [WIDTH, 92 + goal.height()];
        let room = widgets::dialog(area.centre(), size, Label::large("Paused"), age, sprites);
        let top = Pixel::new(room.centre().x, room.top + 6);
        goal.draw(top, Color::MINT, sprites);
        let choices = ["Resume", restart.label, "Options", leave.label];
        let first = top.offset(0, goal.height() + LEADING);
        widgets::menu(&choices, self.menu.cursor, first, age, sprites);
        let label = Label::small(footnote).color(Color::DIM).faded(0.7).within(room.width() + 12);
        label.centred().draw(Pixel::new(top.x, room.bottom), sprites);
    }
}
