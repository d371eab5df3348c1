//! The expert bot plays a level while nobody else does.

use std::sync::Arc;

use super::live::LiveGame;
use crate::game::input::{Button, Input, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::campaign::perks_for;
use crate::rules::content::say;
use crate::rules::sim::{Player, Seat, Setup};
use crate::view::art::{Color, Label, Pixel};
use crate::view::ui::widgets;

const SECONDS: f32 = 35.0;

pub(crate) struct Demo {
    live: LiveGame,
    bot: Bot,
}

impl Demo {
    pub(crate) fn new(session: &Session) -> Self {
        let (content, seed) = (&session.content, session.launch.any_seed());
        let levels: Vec<_> = content.levels.values().collect();
        let level = levels[(seed % levels.len() as u64) as usize];
        let perks = perks_for(content, level.id, session.launch.loadout);
        let setup = Arc::new(Setup {
            players: Player::all_with(perks),
            ..Setup::for_level(content, level, seed)
        });
        Self {
            live: LiveGame::new(setup, content.style_of(level), level.title(&content.text)),
            bot: Bot::new(BotKind::Expert, seed),
        }
    }
}

impl Screen for Demo {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        if !self.live.holds() {
            self.live.step(&[self.bot.command(self.live.game())], &mut session.cues);
        }
        let is_over = age > SECONDS || self.live.game().state().outcome.is_some();
        (is_over || input.pressed.is_some()).then_some(Go::To(Route::Title))
    }

    fn draw(&self, session: &Session, mut page: Page<'_>) {
        self.live.draw(session, 0, &mut page);
        page.spots.push(Spot::button(page.area, Button::Confirm));
        let at = Pixel::new(page.area.centre().x, page.area.bottom - 58);
        let words = say!(
            session.text(),
            "demo.caption",
            key = session.key_for(Seat::FIRST, Button::Confirm)
        );
        let label = Label::small(&words).color(Color::GOLD);
        widgets::caption(label, at, 0.8 + 0.2 * (page.age * 3.0).sin(), page.sprites);
    }

    fn music(&self) -> Option<&str> {
        Some(self.live.music())
    }
}
