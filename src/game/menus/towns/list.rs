//! The player's real towns, and how to get one.

use crate::game::bests::Bests;
use crate::game::career::Career;
use crate::game::file_kind::FileKind;
use crate::game::input::{Button, Input, Spot};
use crate::game::menus::menu::{Menu, Row, draw_choice};
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::content::{Content, TownId};
use crate::rules::modes::Mode;
use crate::rules::sim::state::Ground;
use crate::view::art::{Align, Color, Label, Pixel, Rect};
use crate::view::ui::widgets::{self, LINE};
use crate::view::ui::{Paragraph, draw_skyline, flat_city};

const PREVIEW: i32 = 120;
/// How many towns are listed at a time.
const SHOWN: usize = 8;
/// The rows after the towns, each with its help.
const WAYS_IN: [(Choice, &str); 2] = [(Choice::Find, "towns.find"), (Choice::Open, "towns.choose")];

#[derive(Clone, Copy)]
enum Choice {
    Play(TownId),
    Find,
    Open,
}

pub(crate) struct Towns {
    menu: Menu<Choice>,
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
        let choices = towns.iter().map(|&(_, id)| Choice::Play(id)).chain(WAYS_IN.map(|it| it.0));
        let mut menu = Menu::of(choices.map(|town| Row::action("", town)).collect());
        menu.go_to(cursor);
        let mut screen = Self { menu, towns, ground: None };
        screen.preview(&career.content);
        screen
    }

    /// The last stays on show while the cursor is on the rows after it.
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
            return Some(match row {
                Choice::Play(id) => Go::To(career.town_route(id)),
                Choice::Find => Go::Over(Route::FindPlace),
                Choice::Open => Go::Choose(FileKind::Town),
            });
        } else if self.menu.cursor != before {
            self.preview(&career.content);
        }
        input.backs().then_some(Go::To(Route::Title))
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let heading = Label::large(text.get("towns.heading")).color(Color::MINT);
        let above = if self.ground.is_some() { PREVIEW + 32 } else { 0 };
        let centre = page.area.centre().offset(if page.area.width() >= 620 { -96 } else { 0 }, 0);
        let room =
            widgets::dialog(centre, [420, above + 4 * LINE + 16], heading, page.age, page.sprites);
        if let Some((ground, id)) = self.ground.as_ref().zip(self.chosen()) {
            let frame = Rect::new(room.right - PREVIEW - 12, room.top, PREVIEW, PREVIEW);
            page.sprites.push(flat_city(ground, frame, &mut page.world.loose));
            let credit =
                career.content.hometowns[&id].names().credit.as_deref().unwrap_or_default();
            let credit =
                Label::small(credit).color(Color::DIM).align(Align::Right).within(room.width());
            credit.draw(Pixel::new(frame.right, frame.bottom + 23), page.sprites);
            let list = Rect { right: frame.left - 24, ..room };
            self.draw_list(ui, career, list, page);
            let bests = Bests { score: None, ..career.mode_bests(ui, Mode::Town(id)) }.line(text);
            let foot = Pixel::new(list.centre().x, frame.bottom + 11);
            widgets::line(&bests, Color::MINT, foot, list.width(), page.sprites);
        }
        let line = |row: i32| Pixel::new(room.centre().x, room.top + above + 10 + row * LINE);
        for (row, (_, key)) in WAYS_IN.into_iter().enumerate() {
            let index = self.towns.len() + row;
            let is_chosen = self.menu.cursor == index;
            let rect =
                draw_choice(text.get(key), is_chosen, line(row as i32), page.age, page.sprites);
            page.spots.push(Spot::choice(rect, index));
            if is_chosen {
                let help = format!("{key}.help");
                Paragraph::new(text.get(&help), room.width(), 2).draw(
                    line(2),
                    Color::MINT,
                    page.sprites,
                );
            }
        }
        let back = ui.prompt(Button::Back, text.get("towns.back"));
        Label::small(&back).color(Color::DIM).centred().draw(line(4), page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        matches!(event, ScreenEvent::Reloaded(_)).then(|| Go::To(Route::Towns(self.chosen())))
    }
}
