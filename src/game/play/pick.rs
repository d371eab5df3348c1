//! One of three mutations, or a redraw. Everyone chooses at once, and the level waits underneath, unless it is online.

use super::cards::Table;
use crate::game::deal::Deal;
use crate::game::input::Input;
use crate::game::route::Go;
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::sim::Seat;

pub(crate) struct Pick {
    table: Table,
    may_wait: bool,
}

impl Pick {
    pub(crate) fn new(ui: &Ui, deal: &Deal) -> Self {
        Self { table: Table::new(ui, deal), may_wait: deal.is_online }
    }
}

impl Screen for Pick {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, age: f32) -> Option<Go> {
        if self.may_wait && input.backs() {
            return Some(Go::Back);
        }
        let all_have_chosen = self.table.tick(ui, input, age);
        all_have_chosen.then(|| Go::Pick(Seat::ALL.map(|seat| self.table.choice(seat))))
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        self.table.draw(ui, ui.text.get("pick.heading"), page);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::muffled()
    }
}
