//! The pause menu, which also says what the goal is and which mutations are held.

use super::held::HeldList;
use crate::game::input::Input;
use crate::game::menus::menu::{Menu, Row};
use crate::game::route::{Go, PauseInfo, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::Text;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::LEADING;

const WIDTH: i32 = 240;
/// With notes, and with mutations.
const WIDER: i32 = 380;
const WIDEST: i32 = 460;
/// What the menu keeps of the width when mutations are beside it.
const MENU: i32 = 130;

pub(crate) struct Pause {
    info: PauseInfo,
    menu: Menu<Go>,
    held: Option<HeldList>,
}

impl Pause {
    pub(crate) fn new(text: &Text, info: PauseInfo) -> Self {
        let choices = [
            ("pause.resume", Go::Back),
            (info.restart.label, Go::To(info.restart.route.clone())),
            ("join.heading", Go::Over(Route::Join)),
            ("options.heading", Go::Over(Route::Options)),
            (info.leave.label, Go::To(info.leave.route.clone())),
        ];
        let rows = choices.map(|(key, go)| Row::action(text.get(key), go));
        let held = HeldList::new(info.mutations.clone());
        Self { info, menu: Menu::of(rows.into()), held }
    }
}

impl Screen for Pause {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, _age: f32) -> Option<Go> {
        if self.held.as_mut().is_some_and(|held| held.take_input(ui, input)) {
            return None;
        }
        self.menu.choose(ui, input).or(input.backs().then_some(Go::Back))
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let text = &ui.text;
        let PauseInfo { goal, notes, footnote, .. } = &self.info;
        let width = match self.held {
            Some(_) => WIDEST,
            None if notes.is_empty() => WIDTH,
            None => WIDER,
        };
        let goal = Paragraph::new(goal, width - 28, 3);
        let notes: Vec<_> = notes.iter().map(|note| Paragraph::new(note, width - 28, 6)).collect();
        let size =
            [width, 107 + goal.height() + notes.iter().map(|note| note.height() + 4).sum::<i32>()];
        let heading = Label::large(text.get("pause.heading"));
        let room = page.dialog(size, heading);
        let top = Pixel::new(room.centre().x, room.top + 6);
        goal.draw(top, Color::MINT, page.sprites);
        let mut below = top.offset(0, goal.height());
        for note in &notes {
            note.draw(below.offset(0, 4), Color::DIM, page.sprites);
            below.y += note.height() + 4;
        }
        if let Some(held) = &self.held {
            held.draw(ui, Rect { left: room.left + MENU, top: below.y, ..room }, page);
            below.x = room.left + MENU / 2;
        }
        self.menu.draw_list(below.offset(0, LEADING), page);
        let label = Label::small(footnote).color(Color::DIM).faded(0.7).within(room.width() + 12);
        label.centred().draw(Pixel::new(top.x, room.bottom), page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::muffled()
    }
}
