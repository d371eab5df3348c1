//! The pause menu, which also says what the goal is.

use crate::game::input::Input;
use crate::game::menus::{Menu, lists};
use crate::game::route::{Go, PauseInfo, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::view::art::{Color, Label, Pixel};
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::{self, LEADING};

const WIDTH: i32 = 240;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Coop,
    Options,
    Leave,
}

pub(crate) struct Pause {
    info: PauseInfo,
    menu: Menu,
}

impl Pause {
    pub(crate) fn new(info: PauseInfo) -> Self {
        Self { info, menu: Menu::default() }
    }
}

impl Screen for Pause {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        let choices =
            [Choice::Resume, Choice::Restart, Choice::Coop, Choice::Options, Choice::Leave];
        let choice = self.menu.choose(&choices, input, session);
        Some(match choice.or(input.backs().then_some(Choice::Resume))? {
            Choice::Resume => Go::Back,
            Choice::Restart => Go::To(self.info.restart.route.clone()),
            Choice::Coop => Go::Over(Route::Join),
            Choice::Options => Go::Over(Route::Options),
            Choice::Leave => Go::To(self.info.leave.route.clone()),
        })
    }

    fn muffles_music(&self) -> bool {
        true
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = session.text();
        let PauseInfo { goal, notes, footnote, restart, leave } = &self.info;
        let goal = Paragraph::new(goal, WIDTH - 28, 3);
        let width = if notes.is_empty() { WIDTH } else { WIDTH + 140 };
        let notes = Vec::from_iter(notes.iter().map(|note| Paragraph::new(note, width - 28, 6)));
        let size =
            [width, 107 + goal.height() + notes.iter().map(|note| note.height() + 4).sum::<i32>()];
        let room = widgets::dialog(
            area.centre(),
            size,
            Label::large(text.get("pause.heading")),
            age,
            sprites,
        );
        let top = Pixel::new(room.centre().x, room.top + 6);
        goal.draw(top, Color::MINT, sprites);
        let mut below = top.offset(0, goal.height());
        for note in &notes {
            note.draw(below.offset(0, 4), Color::DIM, sprites);
            below.y += note.height() + 4;
        }
        let choices = [
            text.get("pause.resume"),
            text.get(restart.label),
            text.get("join.heading"),
            text.get("options.heading"),
            text.get(leave.label),
        ];
        let first = below.offset(0, LEADING);
        spots.extend(lists::list(&choices, self.menu.cursor, first, age, sprites));
        let label = Label::small(footnote).color(Color::DIM).faded(0.7).within(room.width() + 12);
        label.centred().draw(Pixel::new(top.x, room.bottom), sprites);
    }
}
