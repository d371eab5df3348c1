//! A replay being shown, with pause and fast-forward.

use std::sync::Arc;

use super::live::LiveGame;
use crate::game::input::{Button, Input};
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::{WorldId, say};
use crate::rules::matchplay::{Match, Replay};
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::widgets::{self, clock};

/// Ticks played for each one that passes.
const SPEEDS: [u32; 4] = [1, 2, 4, 8];
const LAST_MOMENTS: Ticks = Ticks(15 * 60);

pub(crate) struct Watch {
    /// The world to go back to, if not the title.
    from: Option<WorldId>,
    replay: Arc<Replay>,
    live: LiveGame,
    gear: usize,
    is_paused: bool,
    has_diverged: bool,
}

impl Watch {
    pub(crate) fn new(ui: &Ui, replay: Arc<Replay>, from: Option<WorldId>) -> Self {
        Self::after(ui, Match::of_replay(&replay), replay, from)
    }

    /// Watching it again shows it whole.
    pub(crate) fn of_the_end(ui: &Ui, replay: Arc<Replay>) -> Self {
        let mut played = Match::of_replay(&replay);
        played.play_until(replay.verdict.ticks - LAST_MOMENTS);
        Self::after(ui, played, replay, None)
    }

    fn after(ui: &Ui, played: Match, replay: Arc<Replay>, from: Option<WorldId>) -> Self {
        let live = LiveGame::new(played, &replay.style, &ui.text, replay.title.clone());
        Self { from, replay, live, gear: 0, is_paused: false, has_diverged: false }
    }

    fn is_over(&self) -> bool {
        self.has_diverged || self.live.played.is_over()
    }

    fn step(&mut self, ui: &mut Ui) {
        self.live.step(&ui.text, &mut ui.cues);
        if let Err(divergence) = self.live.played.confirm() {
            self.has_diverged = true;
            ui.tell(say!(ui.text, "notice.diverged", tick = divergence.0.0));
        } else if self.live.played.is_over() {
            log::info!("replay=ended");
        }
    }
}

impl Screen for Watch {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, _age: f32) -> Option<Go> {
        if input.backs() {
            return Some(Go::To(self.from.map_or(Route::Title, Route::map_of)));
        } else if input.confirms() && self.is_over() {
            return Some(Go::To(Route::Watch(self.replay.clone(), self.from)));
        }
        self.is_paused ^= input.confirms();
        self.gear = self.gear.saturating_add_signed(input.turn() as isize).min(SPEEDS.len() - 1);
        if self.is_paused || self.is_over() {
            self.live.rest(&ui.text, &mut ui.cues);
        } else if !self.live.holds() || self.gear > 0 {
            for _ in 0..SPEEDS[self.gear] {
                if !self.is_over() {
                    self.step(ui);
                }
            }
        }
        None
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let text = &ui.text;
        page.button(page.area, Button::Confirm);
        let confirm = |deed: &str| ui.prompt(Button::Confirm, deed);
        let length = self.replay.verdict.ticks;
        let now = self.live.game().state().now.min(length);
        let speed = SPEEDS[self.gear];
        let keys = match (self.is_over(), self.is_paused) {
            (true, _) => say!(text, "replay.ended", prompt = confirm(text.get("deed.again"))),
            (_, true) => say!(text, "replay.paused", prompt = confirm(text.get("deed.play"))),
            _ => format!("← ×{speed} →   {}", confirm(text.get("deed.pause"))),
        };
        let [so_far, whole] = [now, length].map(|ticks| clock(ticks.seconds()));
        let place = say!(text, "replay.place", now = so_far, length = whole);
        let words =
            format!("{place}   {keys}   {}", ui.prompt(Button::Back, text.get("deed.leave")));
        let label = Label::small(&words).color(Color::GOLD);
        let at = Pixel::new(page.area.centre().x, page.area.bottom - 28);
        widgets::caption(label, at, 1.0, page.sprites);
        let played = (label.width() as f32 * now.seconds() / length.seconds()) as i32;
        let line = Rect::new(at.x - label.width() / 2, at.y + 4, played, 1);
        page.sprites.push(Sprite::block(line, Color::MINT));
        self.live.draw(ui, None, page);
    }

    fn mood(&self) -> Mood<'_> {
        self.live.mood()
    }
}
