//! Between two cities of an endless run: three to choose from, each with a hazard and a reward.

use crate::game::career::Career;
use crate::game::input::{Input, Spot};
use crate::game::play_request::PlayRequest;
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::rules::mapgen;
use crate::rules::modes::{Mode, Run};
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::audio::SoundEffect;
use crate::view::ui::{Paragraph, draw_skyline, flat_city, widgets};

const CARD: i32 = 146;
const PREVIEW: i32 = 84;

pub(crate) struct Crossroads {
    run: Run,
    seed: u64,
    /// Each road's city, and its goal.
    roads: [(Ground, String); Run::ROADS],
}

impl Crossroads {
    pub(crate) fn new(ui: &Ui, career: &Career, run: Run, seed: u64) -> Self {
        let content = &career.content;
        let roads = std::array::from_fn(|road| {
            let level = Mode::Endless(Run { road, ..run }).level(content, seed);
            let ground = Ground::new(&mapgen::generate(&level.city, seed), &content.tuning);
            (ground, content.briefing(&level, ui.settings.difficulty))
        });
        Self { run, seed, roads }
    }
}

impl Screen for Crossroads {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, _: &mut Career, input: &Input, age: f32) -> Option<Go> {
        let road = input.pointed.unwrap_or(input.turned(self.run.road, Run::ROADS));
        ui.move_cursor(&mut self.run.road, road);
        if input.backs() {
            return Some(Go::To(Route::Title));
        }
        input.confirms_deliberately(age).then(|| {
            ui.sound(SoundEffect::MenuConfirm);
            Go::To(Route::Play(PlayRequest::of_mode(Mode::Endless(self.run), self.seed)))
        })
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let heading = Label::large(text.get("crossroads.heading")).color(Color::MINT);
        let room = page.dialog([3 * CARD + 28, 204], heading);
        for (road, (ground, _)) in self.roads.iter().enumerate() {
            let rect = Rect::new(room.left + road as i32 * CARD + 4, room.top, CARD - 8, 182);
            let top = Pixel::new(rect.centre().x, rect.top);
            let width = CARD - 16;
            widgets::tile(rect, (road == self.run.road).then_some(Color::GOLD), page.sprites);
            page.spots.push(Spot::choice(rect, road));
            let frame = Rect::around(top.offset(0, 18 + PREVIEW / 2), PREVIEW, PREVIEW);
            page.sprites.push(flat_city(ground, frame, &mut page.world.loose));
            let Some(twist) = Run { road, ..self.run }.twist(&career.content, self.seed) else {
                continue;
            };
            let mut line = |words: &str, color: Color, down: i32| {
                widgets::line(words, color, top.offset(0, down), width, page.sprites)
            };
            line(&say!(text, format!("plan.{}", twist.plan.name())), Color::CREAM, 12);
            if let Some((hazard, reward)) = twist.hazard.zip(twist.reward) {
                line(&hazard.name, widgets::SORRY, PREVIEW + 33);
                let reward = say!(text, format!("reward.{}", <&str>::from(reward)));
                line(&reward, Color::GOLD, rect.height() - 8);
                let about = Paragraph::new(&hazard.text, width, 3);
                about.draw(top.offset(0, PREVIEW + 46), Color::DIM, page.sprites);
            }
        }
        let foot = Pixel::new(room.centre().x, room.bottom);
        widgets::line(&self.roads[self.run.road].1, Color::MINT, foot, room.width(), page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        matches!(event, ScreenEvent::Reloaded(_))
            .then(|| Go::To(Route::Crossroads(self.run, self.seed)))
    }
}
