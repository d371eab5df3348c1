//! The options, on four tabs. Each change is saved at once.

mod rows;

use rows::{Row, TABS};

use super::cursor::Menu;
use super::lists;
use crate::game::input::{Button, Input, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::content::{Text, say};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::{self, LINE};

/// The mouse's numbers for the tabs start here, past those of any line.
const FIRST_TAB: usize = 100;

#[derive(Clone, Copy)]
enum Line {
    Tabs,
    Row(&'static Row),
    Bindings,
    Back,
}

#[derive(Default)]
pub(crate) struct Options {
    tab: usize,
    menu: Menu,
}

impl Options {
    fn lines(&self) -> Vec<Line> {
        let rows = TABS[self.tab].1.iter().map(Line::Row);
        let bindings = (self.tab == TABS.len() - 1).then_some(Line::Bindings);
        [Line::Tabs].into_iter().chain(rows).chain(bindings).chain([Line::Back]).collect()
    }

    /// The tab that this input asks for.
    fn next_tab(&self, input: &Input) -> Option<usize> {
        let by = match input.pointed.and_then(|choice| choice.checked_sub(FIRST_TAB)) {
            Some(tab) => return input.fires().then_some(tab),
            None if input.pressed == Some(Button::NextWorld) => 1,
            None if self.menu.cursor == 0 && input.pointed.is_none() => turn_of(input),
            None => 0,
        };
        (by != 0).then(|| (self.tab as i32 + by).rem_euclid(TABS.len() as i32) as usize)
    }

    fn draw_tabs(&self, text: &Text, room: Rect, sprites: &mut Vec<Sprite>) -> Vec<Spot> {
        let width = (room.width() - 14) / TABS.len() as i32;
        let draw = |(index, (name, _)): (usize, &(&str, _))| {
            let rect =
                Rect::new(room.left + 14 + index as i32 * width, room.top - 2, width - 3, LINE - 1);
            let (ground, ink) = match (index == self.tab, self.menu.cursor) {
                (true, 0) => (Color::PANEL.mix(Color::DIM, 110), Color::GOLD),
                (true, _) => (Color::PANEL.mix(Color::DIM, 110), Color::CREAM),
                (false, _) => (Color::INK, Color::DIM),
            };
            sprites.push(Sprite::block(rect, ground));
            Label::small(text.get(name))
                .color(ink)
                .centred()
                .draw(rect.centre().offset(0, 4), sprites);
            Spot::choice(rect, FIRST_TAB + index)
        };
        TABS.iter().enumerate().map(draw).collect()
    }
}

/// FIRE turns forwards.
fn turn_of(input: &Input) -> i32 {
    input.turn() + i32::from(input.fires())
}

impl Screen for Options {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        if let Some(tab) = self.next_tab(input) {
            *self = Self { tab, menu: Menu::default() };
            session.sound(SoundEffect::MenuMove);
            return None;
        } else if input.pointed >= Some(FIRST_TAB) {
            return None;
        }
        let lines = self.lines();
        let fired = self.menu.choose(&lines, input, session);
        if let Some(Line::Row(row)) = lines.get(self.menu.cursor).filter(|_| turn_of(input) != 0) {
            (row.turn)(&mut session.settings, turn_of(input));
            session.sound(SoundEffect::MenuMove);
            session.save_settings();
        }
        match fired {
            Some(Line::Bindings) => Some(Go::Over(Route::Bindings)),
            Some(Line::Back) => Some(Go::Back),
            _ => input.backs().then_some(Go::Back),
        }
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = session.text();
        let room = widgets::dialog(
            area.centre(),
            [300, 170],
            Label::large(text.get("options.heading")),
            age,
            sprites,
        );
        let (lines, mut settings) = (self.lines(), session.settings.clone());
        let rows = Vec::from_iter(lines.iter().map(|line| match line {
            Line::Tabs => ("", String::new()),
            Line::Row(row) => (text.get(row.key), say!(text, (row.turn)(&mut settings, 0))),
            Line::Bindings => (text.get("options.bindings"), String::new()),
            Line::Back => (text.get("menu.back"), String::new()),
        }));
        spots.extend(lists::table(room, &rows, self.menu.cursor, age, sprites).split_off(1));
        spots.extend(self.draw_tabs(text, room, sprites));
        let help = match lines[self.menu.cursor] {
            Line::Tabs => text.get("options.tabs"),
            Line::Row(row) => text.find(&format!("{}.help", row.key)).unwrap_or_default(),
            Line::Bindings | Line::Back => "",
        };
        let at = Pixel::new(room.centre().x, room.bottom - 12);
        Paragraph::new(help, room.width(), 2).draw(at, Color::MINT, sprites);
    }
}
