//! The expert bot plays a level while nobody else does.

use super::live::LiveGame;
use crate::game::career::Career;
use crate::game::input::{Button, Input};
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::bot::BotKind;
use crate::rules::campaign::perks_for;
use crate::rules::content::say;
use crate::rules::matchplay::Match;
use crate::rules::sim::{Player, Seat, Setup};
use crate::view::art::{Color, Label, Pixel};
use crate::view::ui::widgets;

const SECONDS: f32 = 35.0;

pub(crate) struct Demo {
    live: LiveGame,
}

impl Demo {
    pub(crate) fn new(career: &Career) -> Self {
        let content = &career.content;
        let seed = career.launch.any_seed();
        let levels: Vec<_> = content.levels.values().collect();
        let level = levels[(seed % levels.len() as u64) as usize];
        let perks = perks_for(content, level.id, career.launch.loadout);
        let setup =
            Setup { players: Player::all_with(perks), ..Setup::for_level(content, level, seed) };
        let played = Match::of_bots(setup, BotKind::Expert, 1);
        let title = level.title(&content.text);
        Self { live: LiveGame::new(played, content.style_of(level), &content.text, title) }
    }
}

impl Screen for Demo {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, age: f32) -> Option<Go> {
        if !self.live.holds() {
            self.live.step(&ui.text, &mut ui.cues);
        }
        let is_over = age > SECONDS || self.live.game().state().outcome.is_some();
        (is_over || input.pressed.is_some()).then_some(Go::To(Route::Title))
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        page.button(page.area, Button::Confirm);
        let at = Pixel::new(page.area.centre().x, page.area.bottom - 28);
        let words = say!(ui.text, "demo.caption", key = ui.key_for(Seat::FIRST, Button::Confirm));
        let label = Label::small(&words).color(Color::GOLD);
        widgets::caption(label, at, 0.8 + 0.2 * (page.age * 3.0).sin(), page.sprites);
        self.live.draw(ui, None, page);
    }

    fn mood(&self) -> Mood<'_> {
        Mood { music_layers: 0, ..self.live.mood() }
    }
}
