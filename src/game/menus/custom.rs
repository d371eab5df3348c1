//! The custom city: pick a plan and a style, turn the dials, type a seed, and see the city change.

use super::cursor::Menu;
use super::lists;
use crate::game::input::{Button, Input};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::game::visit::Visit;
use crate::rules::content::{Content, Dial, say};
use crate::rules::mapgen;
use crate::rules::modes::{CustomCity, Mode};
use crate::rules::sim::Seat;
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets::{self, LINE};
use crate::view::ui::{Paragraph, draw_flat_city, draw_skyline};

/// The side of the preview, in pixels.
const PREVIEW: i32 = 192;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Plan,
    Length,
    Fire,
    Dial(Dial),
    Style,
    Seed,
    Metropolis,
    Monster,
    Play,
}

const ROWS: [Row; 12] = [
    Row::Plan,
    Row::Dial(Dial::Size),
    Row::Length,
    Row::Dial(Dial::Density),
    Row::Dial(Dial::Level),
    Row::Dial(Dial::Connections),
    Row::Style,
    Row::Fire,
    Row::Seed,
    Row::Metropolis,
    Row::Monster,
    Row::Play,
];

pub(crate) struct Custom {
    order: CustomCity,
    seed: u64,
    /// Whether a digit adds to the seed. Otherwise it starts a new one.
    is_typing: bool,
    ground: Ground,
    goal: String,
    menu: Menu,
}

impl Custom {
    pub(crate) fn new(session: &Session, earlier: Option<(CustomCity, u64)>) -> Self {
        let content = &session.content;
        let (order, seed) =
            earlier.unwrap_or_else(|| (CustomCity::usual(content), session.launch.any_seed()));
        let (ground, goal) = preview(session, order, seed);
        Self { order, seed, is_typing: false, ground, goal, menu: Menu::default() }
    }

    /// Typing goes to the seed from any row. Returns nothing for a digit that does not fit.
    fn edit(&mut self, content: &Content, input: &Input) -> Option<()> {
        let was_typing = std::mem::replace(&mut self.is_typing, false);
        match (input.pressed?, ROWS[self.menu.cursor], input.turn()) {
            (Button::Digit(digit), ..) => {
                self.start_typing();
                let so_far = if was_typing { self.seed } else { 0 };
                self.seed = so_far.checked_mul(10)?.checked_add(digit.into())?;
            }
            (Button::Erase, ..) => {
                self.start_typing();
                self.seed /= 10;
            }
            (_, Row::Dial(Dial::Size) | Row::Length, -1 | 1) if self.order.is_metropolis => {
                return None;
            }
            (_, Row::Metropolis, turn) => self.order.is_metropolis ^= turn != 0,
            (_, Row::Dial(dial), turn) => self.order = self.order.turned(content, dial, turn),
            (_, Row::Plan, 0) => {}
            (_, Row::Plan, turn) => self.order = self.order.replanned(content, turn),
            (_, Row::Length, turn) => self.order = self.order.lengthened(content, turn),
            (_, Row::Fire, turn) => self.order.has_fire ^= turn != 0,
            (_, Row::Style, turn) => self.order = self.order.restyled(content, turn),
            (_, Row::Seed, turn) => self.seed = self.seed.wrapping_add_signed(turn.into()),
            (_, Row::Monster | Row::Play, _) => {}
        }
        Some(())
    }

    fn start_typing(&mut self) {
        self.is_typing = true;
        self.menu.cursor = ROWS.iter().take_while(|&&row| row != Row::Seed).count();
    }

    /// The key of a row's name and help, and its value.
    fn describe(&self, session: &Session, row: Row) -> (String, String) {
        let content = &session.content;
        let answer = |is_on: bool| say!(content.text, if is_on { "menu.yes" } else { "menu.no" });
        let dials = self.order.dials_in_use(content);
        let (name, value) = match row {
            Row::Plan => ("plan", say!(content.text, format!("plan.{}", dials.plan().name()))),
            Row::Length => ("length", dials.extent().rows.to_string()),
            Row::Fire => ("fire", answer(self.order.has_fire)),
            Row::Dial(dial) => (dial.name(), dials.get(dial).to_string()),
            Row::Style => ("style", self.order.style(content).name.clone()),
            Row::Seed => ("seed", self.seed.to_string()),
            Row::Metropolis => ("metropolis", answer(self.order.is_metropolis)),
            Row::Monster => (
                "monster",
                content.tuning.monsters[session.monster(Seat::FIRST, true)].species.name.clone(),
            ),
            Row::Play => ("play", String::new()),
        };
        (format!("custom.{name}"), value)
    }
}

/// The city as it will be, and its goal.
fn preview(session: &Session, order: CustomCity, seed: u64) -> (Ground, String) {
    let content = &session.content;
    let level = Mode::Custom(order).level(content, seed);
    let city = mapgen::generate(&level.city, seed);
    (Ground::new(&city, &content.tuning), content.briefing(&level, session.settings.difficulty))
}

impl Screen for Custom {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        if self.menu.choose(&ROWS, input, session).is_some() {
            return Some(Go::To(Route::Play(Visit::of_mode(Mode::Custom(self.order), self.seed))));
        } else if input.backs() {
            return Some(Go::To(Route::Title));
        }
        input.pressed?;
        if ROWS[self.menu.cursor] == Row::Monster && input.turn() != 0 {
            session.turn_monster(input.seat, input.turn());
        }
        let before = (self.order, self.seed);
        if self.edit(&session.content, input).is_none() {
            session.sound(SoundEffect::Denied);
        } else if (self.order, self.seed) != before {
            (self.ground, self.goal) = preview(session, self.order, self.seed);
            session.sound(SoundEffect::MenuMove);
        }
        None
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = session.text();
        draw_skyline(area, age, sprites);
        let heading = Label::large(text.get("custom.heading")).color(Color::MINT);
        // Clear of the monster, where there is room for both.
        let centre = area.centre().offset(if area.width() >= 620 { -96 } else { 0 }, 0);
        let room = widgets::dialog(centre, [420, PREVIEW + 30], heading, age, sprites);
        let frame = Rect::new(room.right - PREVIEW, room.top, PREVIEW, PREVIEW);
        sprites.push(Sprite::block(frame.grown(2), Color::INK));
        draw_flat_city(&self.ground, frame, sprites);

        let table = Rect { right: frame.left - 14, ..room };
        let rows = ROWS.map(|row| self.describe(session, row));
        let help = match ROWS[self.menu.cursor] {
            Row::Plan => format!("plan.{}.help", self.order.dials.plan().name()),
            _ => format!("{}.help", rows[self.menu.cursor].0),
        };
        let help = say!(text, help);
        let help = Label::small(&help).color(Color::DIM).centred();
        help.draw(Pixel::new(room.centre().x, room.bottom + 2), sprites);
        let rows = rows.each_ref().map(|(key, value)| (text.get(key), value.clone()));
        spots.extend(lists::table(table, &rows, self.menu.cursor, age, sprites));
        let below = Pixel::new(table.centre().x, table.top + ROWS.len() as i32 * LINE + 12);
        Paragraph::new(&self.goal, table.width(), 2).draw(below, Color::MINT, sprites);
    }

    fn music(&self) -> Option<&str> {
        Some("title")
    }

    fn on_reload(&self, _old: &Content, _session: &Session) -> Option<Route> {
        Some(Route::Custom(Some((self.order, self.seed))))
    }
}
