//! Beside the minimap: the score, the combo, and the points of its chain as one number that grows.

use super::widgets::grouped;
use crate::rules::content::{Text, say};
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Seconds, Ticks};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};

/// A chain's points stay for this long after it ends.
const AFTERGLOW: Seconds = Seconds(0.9);
/// From this many points up, a chain's are drawn large.
const LARGE: u64 = 800;
/// The shortest combo that is shown.
const NOTABLE: u32 = 3;

#[derive(Default)]
pub(super) struct Score {
    /// It lags a little, so that it is seen to rise.
    shown: u64,
    chain: u64,
    chain_ended: Option<Ticks>,
    /// From 1, just after the combo grew, to 0.
    pub thump: f32,
}

impl Score {
    pub(super) fn observe(&mut self, game: &Game) {
        if game.events().contains(&Event::TakenBack) {
            *self = Self { shown: game.state().tally.score, ..Self::default() };
        }
        // Online, a correction may have lowered it.
        self.shown = self.shown.min(game.state().tally.score);
        self.shown += (game.state().tally.score - self.shown).div_ceil(6);
        self.thump = (self.thump - 0.12).max(0.0);
        for event in game.events() {
            match *event {
                Event::Scored { points, combo: Some(_), .. } => {
                    let so_far = if self.chain_ended.take().is_some() { 0 } else { self.chain };
                    self.chain = so_far + points;
                    self.thump = 1.0;
                }
                Event::ComboEnded { .. } | Event::Won | Event::Lost => {
                    self.chain_ended.get_or_insert(game.state().now);
                }
                _ => {}
            }
        }
    }

    pub(super) fn draw(&self, game: &Game, text: &Text, corner: Pixel, sprites: &mut Vec<Sprite>) {
        let state = game.state();
        Label::large(&brief(text, self.shown)).draw(corner.offset(0, 16), sprites);
        let mut pen = corner.offset(0, 36);
        if state.tally.combo >= NOTABLE && state.outcome.is_none() {
            pen.x += self.draw_combo(game, text, pen, sprites) + 6;
        }
        let since = self.chain_ended.map_or(0.0, |ended| (state.now - ended).seconds());
        if self.chain > 0 && since < AFTERGLOW.0 {
            let points = format!("+{}", brief(text, self.chain));
            let label = if self.chain < LARGE { Label::small } else { Label::large }(&points);
            label.color(Color::GOLD).faded(4.0 * (AFTERGLOW.0 - since)).draw(pen, sprites);
        }
    }

    /// From the baseline `at`. Returns its width.
    fn draw_combo(&self, game: &Game, text: &Text, at: Pixel, sprites: &mut Vec<Sprite>) -> i32 {
        let state = game.state();
        let factor = format!("×{}", game.multiplier());
        let factor = Label::large(&factor).color(Color::GOLD.towards(Color::WHITE, self.thump));
        factor.draw(at.offset(0, -(self.thump * 3.0) as i32), sprites);

        let count = say!(text, "hud.combo", count = state.tally.combo);
        let count = Label::small(&count);
        let left = at.offset(factor.width() + 4, 0);
        count.draw(left.offset(0, -6), sprites);

        let windows = state.party().map(|it| game.setup().combo_window(it.seat).0);
        let share = (state.tally.combo_until - state.now).seconds() / windows.fold(0.0, f32::max);
        let fuse = Rect::new(left.x + 1, left.y - 3, (count.width() as f32 * share) as i32, 2);
        sprites
            .extend([Sprite::block(fuse.grown(1), Color::INK), Sprite::block(fuse, Color::GOLD)]);
        factor.width() + 4 + count.width()
    }
}

/// Millions are cut to three digits, which keeps the score clear of a monument's bar. The results
/// give them in full.
fn brief(text: &Text, points: u64) -> String {
    let millions = match points {
        ..1_000_000 => return grouped(points),
        1_000_000..10_000_000 => format!("{}.{:02}", points / 1_000_000, points / 10_000 % 100),
        10_000_000..100_000_000 => format!("{}.{}", points / 1_000_000, points / 100_000 % 10),
        _ => grouped(points / 1_000_000),
    };
    say!(text, "hud.millions", count = millions)
}

#[test]
fn millions_are_cut_short_and_never_rounded_up() {
    let shown = [999_999, 1_059_999, 45_678_901, 1_234_567_890];
    let shown = shown.map(|points| brief(&crate::testing::CONTENT.text, points));
    assert_eq!(shown, ["999,999", "1.05M", "45.6M", "1,234M"]);
}
