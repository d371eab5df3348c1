//! The city of the day: what to expect there, the streak, and a result to paste to a friend.

use super::menu::{Menu, Row};
use crate::game::career::Career;
use crate::game::input::Input;
use crate::game::play_request::{PlayKind, PlayRequest};
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::campaign::Score;
use crate::rules::content::{Difficulty, Grade, Level, Text, par, say};
use crate::rules::mapgen;
use crate::rules::modes::{Day, Mode};
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite, wrap};
use crate::view::ui::widgets::{self, LEADING, grouped};
use crate::view::ui::{Paragraph, draw_skyline, flat_city, grade_letter};

const SIZE: [i32; 2] = [460, 214];
const PREVIEW: i32 = 88;
/// Pixels from one row of the facts to the next, and across their names.
const ROW: i32 = 11;
const NAMES: i32 = 52;
/// The letters that a row holds.
const COLUMNS: usize = 60;
/// The days of the streak that are shown.
const WEEK: usize = 7;
const RESULT_WIDTH: i32 = 270;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Play,
    Copy,
    Back,
}

struct Fact {
    /// A key of the catalogue.
    name: &'static str,
    value: String,
    color: Color,
    about: String,
}

pub(crate) struct Daily {
    day: Day,
    facts: Vec<Fact>,
    ground: Ground,
    /// That of the day's best game, once it has been won.
    result: Option<String>,
    /// Whether the clipboard took it, once that has been tried.
    is_copied: Option<bool>,
    menu: Menu<Choice>,
}

impl Daily {
    pub(crate) fn new(ui: &Ui, career: &Career, day: Day) -> Self {
        let content = &career.content;
        let request = request(day);
        let level = Mode::Daily(day).level(content, request.seed);
        let par = par(&level.mission, &content.tuning_of(&level));
        let best = career.mode_bests(ui, Mode::Daily(day)).score;
        let result = best.map(|best| result(ui, career, day, best, par));
        let rows = match result {
            Some(_) => &[("link.again", Choice::Play), ("daily.copy", Choice::Copy)][..],
            None => &[("custom.play", Choice::Play)],
        };
        let rows = rows.iter().chain(&[("menu.back", Choice::Back)]);
        Self {
            day,
            facts: facts(career, day, &level, par),
            ground: Ground::new(&mapgen::generate(&level.city, request.seed), &content.tuning),
            result,
            is_copied: None,
            menu: Menu::of(
                rows.map(|&(key, choice)| Row::action(ui.text.get(key), choice)).collect(),
            ),
        }
    }

    fn draw_facts(&self, text: &Text, room: Rect, sprites: &mut Vec<Sprite>) {
        let width = room.width() - NAMES;
        let mut pen = room.corner().offset(NAMES, 8);
        for fact in &self.facts {
            let name = Label::small(text.get(fact.name)).color(Color::DIM).within(NAMES - 2);
            name.draw(pen.offset(-NAMES, 0), sprites);
            Label::small(&fact.value).color(fact.color).within(width).draw(pen, sprites);
            for row in wrap(&fact.about, COLUMNS).take(2) {
                pen.y += ROW;
                Label::small(row.trim_end()).within(width).draw(pen, sprites);
            }
            pen.y += ROW + 2;
        }
    }

    /// A lamp for each of the last seven days, and the count under them.
    fn draw_streak(&self, text: &Text, career: &Career, top: Pixel, sprites: &mut Vec<Sprite>) {
        for (age, day) in (0..).zip(self.day.and_earlier().take(WEEK)) {
            let lamp = Rect::around(top.offset(36 - 12 * age, 5), 8, 8);
            let rim = if age == 0 { Color::CREAM } else { Color::INK };
            let is_won = day.is_won(&career.progress);
            sprites.push(Sprite::block(lamp.grown(1), rim));
            sprites.push(Sprite::block(lamp, if is_won { Color::GOLD } else { Color::INK }));
        }
        let streak = streak(text, career, self.day);
        widgets::line(&streak, Color::GOLD, top.offset(0, 22), PREVIEW + 16, sprites);
    }

    /// The result as it is pasted, or else what a win would do.
    fn draw_result(&self, ui: &Ui, career: &Career, well: Rect, sprites: &mut Vec<Sprite>) {
        widgets::tile(well, None, sprites);
        let width = well.width() - 12;
        let Some(result) = &self.result else {
            let older = career.mode_bests(ui, Mode::Daily(self.day)).older;
            let older = older.map(|older| widgets::older_score(&ui.text, older));
            let words = say!(ui.text, "daily.unplayed") + "\n" + &older.unwrap_or_default();
            let words = Paragraph::new(&words, width, 4);
            return words.draw(
                well.centre().offset(0, 9 - words.height() / 2),
                Color::DIM,
                sprites,
            );
        };
        for (row, line) in (0..).zip(result.lines()) {
            let at = well.corner().offset(6, 12 + row * LEADING);
            Label::small(line).within(width).draw(at, sprites);
        }
    }
}

fn request(day: Day) -> PlayRequest {
    PlayRequest::of_mode(Mode::Daily(day), day.number().into())
}

fn facts(career: &Career, day: Day, level: &Level, par: u64) -> Vec<Fact> {
    let content = &career.content;
    let text = &content.text;
    let fact = |name, value: &str, color, about: &str| Fact {
        name,
        value: value.to_owned(),
        color,
        about: about.to_owned(),
    };
    let monster = &content.tuning.monsters[day.monster(content)].species;
    let mutation = day.mutation(content).and_then(|id| content.tuning.mutation(id));
    let goal = content.briefing(level, Difficulty::Normal);
    let grades = [Grade::A, Grade::S].map(|grade| {
        let letter = grade_letter(text, grade);
        say!(text, "grade.at", grade = letter, points = grouped(grade.least(par)))
    });
    let facts = [
        Some(fact("daily.monster", &monster.name, Color::MINT, &monster.text)),
        mutation.map(|it| fact("daily.mutation", &it.name, Color::MINT, &it.text)),
        day.hazard(content).map(|it| fact("daily.hazard", &it.name, widgets::SORRY, &it.text)),
        Some(fact("daily.goal", &goal, Color::GOLD, "")),
        Some(fact("daily.par", &grouped(par), Color::GOLD, &grades.join(" · "))),
    ];
    facts.into_iter().flatten().collect()
}

fn streak(text: &Text, career: &Career, day: Day) -> String {
    match day.streak(&career.progress) {
        0 => say!(text, "daily.noStreak"),
        days => say!(text, "daily.streak", count = days),
    }
}

/// It names whatever would make two results unfair to compare.
fn result(ui: &Ui, career: &Career, day: Day, best: Score, par: u64) -> String {
    let content = &career.content;
    let text = &ui.text;
    let class = career.class(ui, PlayKind::Mode(Mode::Daily(day)));
    let mutation = day.mutation(content).and_then(|id| content.tuning.mutation(id));
    let terms = [
        Some(content.tuning.monsters[day.monster(content)].species.name.clone()),
        mutation.map(|it| it.name.clone()),
        day.hazard(content).map(|it| it.name.clone()),
        (class.players > 1).then(|| say!(text, "daily.result.players", count = class.players)),
        class.mods.map(|_| say!(text, "daily.result.mods")),
    ];
    let grade = Grade::of(best.points, par);
    let score = say!(
        text,
        "daily.result.score",
        stars = "★".repeat(grade as usize + 1),
        grade = grade_letter(text, grade),
        score = widgets::score(text, best)
    );
    let percent = grouped(best.points.saturating_mul(100) / par);
    let lines = [
        say!(text, "daily.result.heading", date = day),
        terms.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        score,
        say!(text, "daily.result.par", percent = percent, streak = streak(text, career, day)),
    ];
    lines.join("\n")
}

impl Screen for Daily {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, _: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        let choice = self.menu.choose(ui, input);
        Some(match choice.or(input.backs().then_some(Choice::Back))? {
            Choice::Play => Go::To(Route::Play(request(self.day))),
            Choice::Copy => Go::Copy(self.result.clone()?),
            Choice::Back => Go::To(Route::Title),
        })
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let heading = say!(text, "mode.daily.city", date = self.day);
        // Clear of the monster, where there is room for both.
        let centre = page.area.centre().offset(if page.area.width() >= 620 { -80 } else { 0 }, 0);
        let heading = Label::large(&heading).color(Color::MINT);
        let room = widgets::dialog(centre, SIZE, heading, page.age, page.sprites);

        let frame = Rect::new(room.right - PREVIEW, room.top, PREVIEW, PREVIEW);
        page.sprites.push(Sprite::block(frame.grown(2), Color::INK));
        page.sprites.push(flat_city(&self.ground, frame, &mut page.world.loose));
        self.draw_streak(
            text,
            career,
            Pixel::new(frame.centre().x, frame.bottom + 8),
            page.sprites,
        );
        self.draw_facts(text, Rect { right: frame.left - 8, ..room }, page.sprites);

        let well =
            Rect::new(room.left, room.bottom - 4 * LEADING - 22, RESULT_WIDTH, 4 * LEADING + 7);
        self.draw_result(ui, career, well, page.sprites);
        let first = Pixel::new((well.right + room.right) / 2, well.top + 16);
        self.menu.draw_list(first, page);
        let (key, color) = match self.is_copied {
            None => ("daily.terms", Color::DIM),
            Some(true) => ("daily.copied", Color::MINT),
            Some(false) => ("daily.notCopied", widgets::SORRY),
        };
        let foot = Pixel::new(room.centre().x, room.bottom);
        widgets::line(text.get(key), color, foot, room.width(), page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        match event {
            ScreenEvent::Reloaded(_) => return Some(Go::To(Route::Daily(self.day))),
            ScreenEvent::Copied(is_copied) => self.is_copied = Some(is_copied),
            _ => {}
        }
        None
    }
}
