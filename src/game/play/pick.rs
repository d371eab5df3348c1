//! One of three mutations, or a redraw. Everyone chooses at once, and the level waits underneath.

use super::cards::Table;
use crate::game::deal::Deal;
use crate::game::input::Input;
use crate::game::route::Go;
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::sim::Seat;

pub(crate) struct Pick(Table);

impl Pick {
    pub(crate) fn new(ui: &Ui, deal: &Deal) -> Self {
        Self(Table::new(ui, deal))
    }
}

impl Screen for Pick {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, age: f32) -> Option<Go> {
        let all_have_chosen = self.0.tick(ui, input, age);
        all_have_chosen.then(|| Go::Pick(Seat::ALL.map(|seat| self.0.choice(seat))))
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        self.0.draw(ui, ui.text.get("pick.heading"), page);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::muffled()
    }
}
