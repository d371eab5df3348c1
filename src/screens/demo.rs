//! The expert bot plays a level while nobody else does.

use std::sync::Arc;

use super::controls::Input;
use super::rampage::Rampage;
use super::route::{Go, Route};
use super::screen::{Page, Screen};
use super::session::Session;
use super::visit::Visit;
use crate::art::{Color, Label, Pixel};
use crate::bot::{Bot, BotKind};
use crate::ui::widgets;

const SECONDS: f32 = 35.0;

pub struct Demo {
    rampage: Rampage,
    bot: Bot,
}

impl Demo {
    pub fn new(session: &Session) -> Self {
        let (content, seed) = (&session.content, session.launch.any_seed());
        let levels: Vec<_> = content.levels.values().collect();
        let level = levels[(seed % levels.len() as u64) as usize];
        let setup = Arc::new(session.setup(Visit::by_id(level.id, seed), level));
        Self {
            rampage: Rampage::new(setup, content.style_of(level), level.title()),
            bot: Bot::new(BotKind::Expert, seed),
        }
    }
}

impl Screen for Demo {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        if !self.rampage.holds() {
            self.rampage.step(self.bot.command(self.rampage.game()), &mut session.cues);
        }
        let is_over = age > SECONDS || self.rampage.game().state().outcome.is_some();
        (is_over || input.pressed.is_some()).then_some(Go::To(Route::Title))
    }

    fn draw(&self, _session: &Session, mut page: Page<'_>) {
        self.rampage.draw(&mut page, false);
        let at = Pixel::new(page.area.centre().x, page.area.bottom - 58);
        let label = Label::small("DEMO · press Enter").color(Color::GOLD);
        widgets::caption(label, at, 0.8 + 0.2 * (page.age * 3.0).sin(), page.sprites);
    }

    fn music(&self) -> Option<&'static str> {
        Some(self.rampage.music())
    }
}
