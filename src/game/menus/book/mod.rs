//! The book, which has a chapter of mutations and one of tricks.

mod mutations;
mod tricks;

use mutations::MutationChapter;
use tricks::TrickChapter;

use crate::game::career::Career;
use crate::game::input::{Button, Input};
use crate::game::route::Go;
use crate::game::screen::{Page, Screen};
use crate::game::ui::Ui;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets;

#[derive(Default)]
pub(crate) struct Book {
    mutations: MutationChapter,
    /// While it is open there.
    tricks: Option<TrickChapter>,
}

fn has_tricks(career: &Career) -> bool {
    let tuning = &career.content.tuning;
    tuning.rules.combo.tricks.is_some() && !tuning.tricks.is_empty()
}

impl Screen for Book {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        if input.pressed == Some(Button::NextWorld) && has_tricks(career) {
            ui.sound(SoundEffect::MenuConfirm);
            self.tricks = self.tricks.is_none().then(TrickChapter::default);
        }
        match &mut self.tricks {
            Some(tricks) => tricks.tick(ui, career, input),
            None => self.mutations.tick(ui, career, input),
        }
    }

    /// The way to the other chapter stands on the top edge, as a bookmark does.
    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let (room, other) = match &self.tricks {
            Some(tricks) => (tricks.draw(ui, career, page), "book.toMutations"),
            None => (self.mutations.draw(ui, career, page), "book.toTricks"),
        };
        if has_tricks(career) {
            let prompt = ui.prompt(Button::NextWorld, ui.text.get(other));
            let prompt = Label::small(&prompt).color(Color::GOLD);
            let mark =
                Rect::around(Pixel::new(room.centre().x, room.top - 37), prompt.width() + 16, 14);
            widgets::tile(mark, None, page.sprites);
            prompt.centred().draw(mark.centre().offset(0, 4), page.sprites);
            page.button(mark, Button::NextWorld);
        }
    }
}
