//! The custom city: pick a plan and a style, turn the dials, type a seed, and see the city change.

use super::menu::{Menu, Row};
use crate::game::career::Career;
use crate::game::input::{Button, Input};
use crate::game::play_request::PlayRequest;
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::content::{Content, Dial, say};
use crate::rules::mapgen;
use crate::rules::modes::{CustomCity, Mode};
use crate::rules::sim::Seat;
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets::{self, LINE};
use crate::view::ui::{Paragraph, draw_skyline, flat_city};

/// The side of the preview, in pixels.
const PREVIEW: i32 = 192;

#[derive(Clone, Copy, PartialEq)]
enum Field {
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

const FIELDS: [Field; 12] = [
    Field::Plan,
    Field::Dial(Dial::Size),
    Field::Length,
    Field::Dial(Dial::Density),
    Field::Dial(Dial::Level),
    Field::Dial(Dial::Connections),
    Field::Style,
    Field::Fire,
    Field::Seed,
    Field::Metropolis,
    Field::Monster,
    Field::Play,
];

pub(crate) struct Custom {
    order: CustomCity,
    seed: u64,
    /// Whether a digit adds to the seed. Otherwise it starts a new one.
    is_typing: bool,
    ground: Ground,
    goal: String,
    menu: Menu<()>,
}

impl Custom {
    pub(crate) fn new(ui: &Ui, career: &Career, earlier: Option<(CustomCity, u64)>) -> Self {
        let content = &career.content;
        let (order, seed) =
            earlier.unwrap_or_else(|| (CustomCity::usual(content), career.launch.any_seed()));
        let (ground, goal) = preview(ui, career, order, seed);
        let mut custom =
            Self { order, seed, is_typing: false, ground, goal, menu: Menu::default() };
        custom.refill(ui, career);
        custom
    }

    /// Typing goes to the seed from any row. Returns nothing for a digit that does not fit.
    fn edit(&mut self, content: &Content, input: &Input) -> Option<()> {
        let was_typing = std::mem::replace(&mut self.is_typing, false);
        match (input.pressed?, FIELDS[self.menu.cursor], input.turn()) {
            (Button::Digit(digit), ..) => {
                self.start_typing();
                let so_far = if was_typing { self.seed } else { 0 };
                self.seed = so_far.checked_mul(10)?.checked_add(digit.into())?;
            }
            (Button::Erase, ..) => {
                self.start_typing();
                self.seed /= 10;
            }
            (_, Field::Dial(Dial::Size) | Field::Length, -1 | 1) if self.order.is_metropolis => {
                return None;
            }
            (_, Field::Metropolis, turn) => self.order.is_metropolis ^= turn != 0,
            (_, Field::Dial(dial), turn) => self.order = self.order.turned(content, dial, turn),
            (_, Field::Plan, 0) => {}
            (_, Field::Plan, turn) => self.order = self.order.replanned(content, turn),
            (_, Field::Length, turn) => self.order = self.order.lengthened(content, turn),
            (_, Field::Fire, turn) => self.order.has_fire ^= turn != 0,
            (_, Field::Style, turn) => self.order = self.order.restyled(content, turn),
            (_, Field::Seed, turn) => self.seed = self.seed.wrapping_add_signed(turn.into()),
            (_, Field::Monster | Field::Play, _) => {}
        }
        Some(())
    }

    fn start_typing(&mut self) {
        self.is_typing = true;
        self.menu.cursor = FIELDS.iter().take_while(|&&row| row != Field::Seed).count();
    }

    /// Any row starts the game.
    fn refill(&mut self, ui: &Ui, career: &Career) {
        let row = |field: Field| {
            let (key, value) = self.describe(ui, career, field);
            let help = match field {
                Field::Plan => format!("plan.{}.help", self.order.dials.plan().name()),
                _ => format!("{key}.help"),
            };
            Row { value, ..Row::action(ui.text.get(&key), ()) }.helped(ui.text.get(&help))
        };
        self.menu.fill(FIELDS.map(row).into());
    }

    /// The key of a row's name and help, and its value.
    fn describe(&self, ui: &Ui, career: &Career, row: Field) -> (String, String) {
        let content = &career.content;
        let answer = |is_on: bool| say!(content.text, if is_on { "menu.yes" } else { "menu.no" });
        let dials = self.order.dials_in_use(content);
        let monster = &content.tuning.monsters[career.monster(ui, Seat::FIRST, true)];
        let (name, value) = match row {
            Field::Plan => ("plan", say!(content.text, format!("plan.{}", dials.plan().name()))),
            Field::Length => ("length", dials.extent().rows.to_string()),
            Field::Fire => ("fire", answer(self.order.has_fire)),
            Field::Dial(dial) => (dial.name(), dials.get(dial).to_string()),
            Field::Style => ("style", self.order.style(content).name.clone()),
            Field::Seed => ("seed", self.seed.to_string()),
            Field::Metropolis => ("metropolis", answer(self.order.is_metropolis)),
            Field::Monster => ("monster", monster.species.name.clone()),
            Field::Play => ("play", String::new()),
        };
        (format!("custom.{name}"), value)
    }
}

/// The city as it will be, and its goal.
fn preview(ui: &Ui, career: &Career, order: CustomCity, seed: u64) -> (Ground, String) {
    let content = &career.content;
    let level = Mode::Custom(order).level(content, seed);
    let city = mapgen::generate(&level.city, seed);
    (Ground::new(&city, &content.tuning), content.briefing(&level, ui.settings.difficulty))
}

impl Screen for Custom {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        if self.menu.choose(ui, input).is_some() {
            let request = PlayRequest::of_mode(Mode::Custom(self.order), self.seed);
            return Some(Go::To(Route::Play(request)));
        } else if input.backs() {
            return Some(Go::To(Route::Title));
        }
        input.pressed?;
        if FIELDS[self.menu.cursor] == Field::Monster && input.turn() != 0 {
            career.turn_monster(ui, input.seat, input.turn());
        }
        let before = (self.order, self.seed);
        if self.edit(&career.content, input).is_none() {
            ui.sound(SoundEffect::Denied);
        } else if (self.order, self.seed) != before {
            (self.ground, self.goal) = preview(ui, career, self.order, self.seed);
            ui.sound(SoundEffect::MenuMove);
        }
        self.refill(ui, career);
        None
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let heading = Label::large(text.get("custom.heading")).color(Color::MINT);
        // Clear of the monster, where there is room for both.
        let centre = page.area.centre().offset(if page.area.width() >= 620 { -96 } else { 0 }, 0);
        let room = widgets::dialog(centre, [420, PREVIEW + 30], heading, page.age, page.sprites);
        let frame = Rect::new(room.right - PREVIEW, room.top, PREVIEW, PREVIEW);
        page.sprites.push(Sprite::block(frame.grown(2), Color::INK));
        page.sprites.push(flat_city(&self.ground, frame, &mut page.world.loose));

        let table = Rect { right: frame.left - 14, ..room };
        let help = Label::small(self.menu.help()).color(Color::DIM).centred();
        help.draw(Pixel::new(room.centre().x, room.bottom + 2), page.sprites);
        self.menu.draw_table(table, page);
        let below = Pixel::new(table.centre().x, table.top + FIELDS.len() as i32 * LINE + 12);
        Paragraph::new(&self.goal, table.width(), 2).draw(below, Color::MINT, page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        matches!(event, ScreenEvent::Reloaded(_))
            .then(|| Go::To(Route::Custom(Some((self.order, self.seed)))))
    }
}
