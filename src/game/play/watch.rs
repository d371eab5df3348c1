//! A replay being shown, with pause and fast-forward.

use std::sync::Arc;

use super::live::LiveGame;
use crate::files::replay::{Playback, Replay};
use crate::game::input::{Button, Input, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::content::{WorldId, say};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::widgets::{self, clock};

/// Ticks played for each one that passes.
const SPEEDS: [u32; 4] = [1, 2, 4, 8];

pub(crate) struct Watch {
    /// The world to go back to, if not the title.
    from: Option<WorldId>,
    replay: Arc<Replay>,
    live: LiveGame,
    playback: Playback,
    gear: usize,
    is_paused: bool,
    has_diverged: bool,
}

impl Watch {
    pub(crate) fn new(replay: Arc<Replay>, from: Option<WorldId>) -> Self {
        let live = LiveGame::new(replay.setup.clone(), &replay.style, replay.title.clone());
        Self {
            from,
            playback: Playback::new(replay.clone()),
            replay,
            live,
            gear: 0,
            is_paused: false,
            has_diverged: false,
        }
    }

    fn is_over(&self) -> bool {
        self.has_diverged || self.playback.is_over()
    }

    fn step(&mut self, session: &mut Session) {
        let Some(commands) = self.playback.next_commands() else { return };
        self.live.step(commands, &mut session.cues);
        if let Err(divergence) = self.playback.confirm(self.live.game()) {
            self.has_diverged = true;
            session.tell(say!(session.text(), "notice.diverged", tick = divergence.0.0));
        } else if self.playback.is_over() {
            log::info!("replay=ended");
        }
    }
}

impl Screen for Watch {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        if input.backs() {
            return Some(Go::To(self.from.map_or(Route::Title, Route::map_of)));
        } else if input.fires() && self.is_over() {
            return Some(Go::To(Route::Watch(self.replay.clone(), self.from)));
        }
        self.is_paused ^= input.fires();
        self.gear = self.gear.saturating_add_signed(input.turn() as isize).min(SPEEDS.len() - 1);
        if self.is_paused || self.is_over() {
            self.live.rest(&mut session.cues);
        } else if !self.live.holds() || self.gear > 0 {
            for _ in 0..SPEEDS[self.gear] {
                if !self.is_over() {
                    self.step(session);
                }
            }
        }
        None
    }

    fn draw(&self, session: &Session, mut page: Page<'_>) {
        let text = session.text();
        self.live.draw(session, 0, &mut page);
        page.spots.push(Spot::button(page.area, Button::Confirm));
        let fire = |deed: &str| session.prompt(Button::Confirm, deed);
        let length = self.replay.verdict.ticks;
        let (now, speed) = (self.live.game().state().now.min(length), SPEEDS[self.gear]);
        let keys = match (self.is_over(), self.is_paused) {
            (true, _) => say!(text, "replay.ended", prompt = fire(text.get("deed.again"))),
            (_, true) => say!(text, "replay.paused", prompt = fire(text.get("deed.play"))),
            _ => format!("← ×{speed} →   {}", fire(text.get("deed.pause"))),
        };
        let place = say!(
            text,
            "replay.place",
            now = clock(now.seconds()),
            length = clock(length.seconds())
        );
        let words =
            format!("{place}   {keys}   {}", session.prompt(Button::Back, text.get("deed.leave")));
        let (label, at) = (
            Label::small(&words).color(Color::GOLD),
            Pixel::new(page.area.centre().x, page.area.bottom - 58),
        );
        widgets::caption(label, at, 1.0, page.sprites);
        let played = (label.width() as f32 * now.seconds() / length.seconds()) as i32;
        page.sprites.push(Sprite::block(
            Rect::new(at.x - label.width() / 2, at.y + 4, played, 1),
            Color::MINT,
        ));
    }

    fn music_layers(&self) -> u8 {
        self.live.game().state().form as u8
    }

    fn music(&self) -> Option<&str> {
        Some(self.live.music())
    }
}
