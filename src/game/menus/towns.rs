//! The player's real towns, and how to get one.

use super::menu::{Menu, Row};
use crate::game::bests::Bests;
use crate::game::career::Career;
use crate::game::file_kind::FileKind;
use crate::game::input::{Button, Input, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::content::{Content, TownId, say};
use crate::rules::modes::Mode;
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::widgets::{self, LINE};
use crate::view::ui::{draw_skyline, flat_city};

const PREVIEW: i32 = 120;
/// How many towns are listed at a time.
const SHOWN: usize = 8;
const STEPS: [&str; 2] = ["towns.find", "towns.export"];

pub(crate) struct Towns {
    /// The row after the towns has none, and opens the file dialog.
    menu: Menu<Option<TownId>>,
    /// By name.
    towns: Vec<(String, TownId)>,
    /// Of the one under the cursor.
    ground: Option<Ground>,
}

impl Towns {
    pub(crate) fn new(ui: &mut Ui, career: &mut Career, chosen: Option<TownId>) -> Self {
        career.open_towns(ui);
        let mut towns = Vec::new();
        for (&id, city) in &career.content.hometowns {
            towns.push((city.names().town.clone().unwrap_or_else(|| id.to_string()), id));
        }
        towns.sort();
        let cursor = towns.iter().position(|&(_, id)| Some(id) == chosen).unwrap_or(0);
        let choices = towns.iter().map(|&(_, id)| Some(id)).chain([None]);
        let mut menu = Menu::of(choices.map(|town| Row::action("", town)).collect());
        menu.go_to(cursor);
        let mut screen = Self { menu, towns, ground: None };
        screen.preview(&career.content);
        screen
    }

    /// The last stays on show while the cursor is on the row after it.
    fn chosen(&self) -> Option<TownId> {
        self.towns.get(self.menu.cursor).or(self.towns.last()).map(|&(_, id)| id)
    }

    fn preview(&mut self, content: &Content) {
        self.ground = self.chosen().map(|id| Ground::new(&content.hometowns[&id], &content.tuning));
    }

    fn draw_list(&self, ui: &Ui, career: &Career, room: Rect, page: &mut Page<'_>) {
        let last_seen = self.menu.cursor.min(self.towns.len() - 1);
        let first = last_seen / SHOWN * SHOWN;
        let rows = (0..).zip(self.towns.iter().enumerate().skip(first).take(SHOWN));
        for (row, (index, (name, id))) in rows {
            let best = career.mode_bests(ui, Mode::Town(*id)).score;
            let best =
                best.map_or(String::new(), |best| format!("★ {}", widgets::score(&ui.text, best)));
            let color = if index == self.menu.cursor { Color::GOLD } else { Color::DIM };
            let width = room.width() - Label::small(&best).width() - 26;
            let name = Label::small(name).color(color).within(width);
            widgets::table_row(room, row, name, Label::small(&best), page.sprites);
            let rect = Rect::new(room.left, room.top + row * LINE, room.width(), LINE);
            page.spots.push(Spot::choice(rect, index));
        }
        if self.menu.cursor == last_seen {
            let at = room.corner().offset(5, 10 + (last_seen - first) as i32 * LINE);
            page.sprites.push(widgets::pointer(at, page.age));
        }
        if self.towns.len() > SHOWN {
            let place = format!("↑↓ {} / {}", last_seen + 1, self.towns.len());
            let at = Pixel::new(room.centre().x, room.top + PREVIEW);
            Label::small(&place).color(Color::DIM).centred().draw(at, page.sprites);
        }
    }
}

impl Screen for Towns {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        let before = self.menu.cursor;
        if let Some(row) = self.menu.choose(ui, input) {
            return Some(
                row.map_or(Go::Choose(FileKind::Town), |id| Go::To(career.town_route(id))),
            );
        } else if self.menu.cursor != before {
            self.preview(&career.content);
        }
        input.backs().then_some(Go::To(Route::Title))
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let heading = Label::large(text.get("towns.heading")).color(Color::MINT);
        let above = if self.ground.is_some() { PREVIEW + 20 } else { 0 };
        let centre = page.area.centre().offset(if page.area.width() >= 620 { -96 } else { 0 }, 0);
        let room =
            widgets::dialog(centre, [420, above + 5 * LINE + 6], heading, page.age, page.sprites);
        if let Some((ground, id)) = self.ground.as_ref().zip(self.chosen()) {
            let frame = Rect::new(room.right - PREVIEW - 12, room.top, PREVIEW, PREVIEW);
            page.sprites.push(flat_city(ground, frame, &mut page.world.loose));
            let credit =
                career.content.hometowns[&id].names().credit.as_deref().unwrap_or_default();
            let credit = Label::small(credit).color(Color::DIM).centred().within(PREVIEW + 44);
            credit.draw(Pixel::new(frame.centre().x, frame.bottom + 11), page.sprites);
            let list = Rect { right: frame.left - 24, ..room };
            self.draw_list(ui, career, list, page);
            let bests = Bests { score: None, ..career.mode_bests(ui, Mode::Town(id)) }.line(text);
            let foot = Pixel::new(list.centre().x, frame.bottom + 11);
            widgets::line(&bests, Color::MINT, foot, list.width(), page.sprites);
        }
        let line = |row: i32| Pixel::new(room.left + 16, room.top + above + 10 + row * LINE);
        Label::small(text.get("towns.how")).color(Color::MINT).draw(line(0), page.sprites);
        for (row, step) in (1..).zip(STEPS) {
            Label::small(&format!("{row}. {}", say!(text, step))).draw(line(row), page.sprites);
        }
        let is_chosen = self.menu.cursor == self.towns.len();
        let color = if is_chosen { Color::GOLD } else { Color::AMBER };
        let last_step = format!("3. {}", text.get("towns.choose"));
        Label::small(&last_step).color(color).draw(line(3), page.sprites);
        page.sprites.extend(is_chosen.then(|| widgets::pointer(line(3).offset(-11, 0), page.age)));
        let row = Rect::new(room.left, line(3).y - 10, room.width(), LINE);
        page.spots.push(Spot::choice(row, self.towns.len()));
        let back = ui.prompt(Button::Back, text.get("towns.back"));
        let foot = Pixel::new(room.centre().x, line(4).y + 4);
        Label::small(&back).color(Color::DIM).centred().draw(foot, page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        matches!(event, ScreenEvent::Reloaded(_)).then(|| Go::To(Route::Towns(self.chosen())))
    }
}
