//! Every trick, how to do it, and whether it has been done.

use crate::game::career::Career;
use crate::game::input::Input;
use crate::game::menus::menu::{Menu, PITCH, Row};
use crate::game::route::Go;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{Trick, say};
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::Paragraph;

const WIDTH: i32 = 400;
/// Pixels of the picture that are not for the list, and those of them that are for the rule under it.
const AROUND: i32 = 102;
const RULE: i32 = 36;

#[derive(Default)]
pub(super) struct TrickChapter {
    menu: Menu<()>,
}

impl TrickChapter {
    pub(super) fn tick(&mut self, ui: &mut Ui, career: &Career, input: &Input) -> Option<Go> {
        let row = |trick: &Trick| {
            let is_done = career.progress.has_done(&trick.name);
            let name = if is_done { format!("★ {}", trick.name) } else { trick.name.clone() };
            Row::new(name, &trick.text).lit_if(is_done)
        };
        self.menu.fill(career.content.tuning.tricks.iter().map(row).collect());
        self.menu.choose(ui, input);
        input.backs().then_some(Go::Back)
    }

    /// Returns the room under its heading.
    pub(super) fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) -> Rect {
        let tuning = &career.content.tuning;
        let total = tuning.tricks.len();
        let done = tuning.tricks.iter().filter(|it| career.progress.has_done(&it.name)).count();
        let heading = say!(ui.text, "book.tricks", done = done, total = total);
        let rows = ((page.area.height() - AROUND) / PITCH).min(total as i32);
        let room =
            page.dialog([WIDTH, rows * PITCH + RULE], Label::large(&heading).color(Color::MINT));
        let list = Rect { bottom: room.top + rows * PITCH, ..room };
        self.menu.draw_scrolling(list, true, page);
        if let Some(rules) = tuning.rules.combo.tricks {
            let rule =
                say!(ui.text, "book.tricks.rule", seconds = rules.lit.0, boost = rules.boost);
            let top = Pixel::new(room.centre().x, list.bottom + 18);
            Paragraph::new(&rule, room.width(), 2).draw(top, Color::GOLD, page.sprites);
        }
        room
    }
}
