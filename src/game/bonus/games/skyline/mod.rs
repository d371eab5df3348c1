//! Skyline as it is played: what each press does. `towers` keeps the real buildings as the rules
//! have them, and `figures` draws what is written beside those.

mod figures;
mod towers;

use self::towers::Towers;
use super::dashboard::{self, Dashboard, answer, hear_the_clock};
use super::game::{Bonus, bots_press};
use super::set::Scenery;
use crate::game::input::{Button, Input, stepped};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{Direction, say};
use crate::rules::puzzles::skyline::{Deduction, Hint, Round, TOO_TALL};
use crate::rules::sim::Seat;
use crate::rules::units::Ticks;
use crate::view::art::{Color, Rect};
use crate::view::audio::{Cue, SoundEffect};
use crate::view::ui::widgets::SORRY;

const NOTES: Button = Button::NextWorld;
const HINT: Button = Button::Upgrades;
const TAKE_BACK: Button = Button::Phase;
/// Seconds from the last bite to the prize.
const FINALE: f32 = 5.5;

pub(super) struct Skyline {
    round: Round,
    towers: Towers,
    cursor: usize,
    is_noting: bool,
    /// The height that the keys are on, while they are choosing one to note.
    pencil: Option<u8>,
    /// It is explained until the next press.
    hint: Option<Hint>,
    has_bitten: bool,
}

impl Skyline {
    pub(super) fn new(round: Round, scenery: Scenery<'_>) -> Self {
        let cursor = round.district.deduce().map_or(0, |step| step.tower);
        let towers = Towers::new(&round, scenery);
        Self {
            round,
            towers,
            cursor,
            is_noting: false,
            pencil: None,
            hint: None,
            has_bitten: false,
        }
    }

    fn obey(&mut self, button: Button, clicked: Option<usize>) -> Option<Cue> {
        let side = self.round.district.side();
        let tower = self.cursor;
        self.hint = None;
        Some(match (button, self.pencil) {
            _ if let Some(other) = clicked.filter(|&it| it != tower) => {
                self.cursor = other;
                self.pencil = None;
                Cue::centred(SoundEffect::MenuMove)
            }
            (Button::Move(way @ (Direction::Up | Direction::Down)), Some(height)) => {
                let steps = if way == Direction::Up { 1 } else { -1 };
                self.pencil = Some(stepped(usize::from(height) - 1, steps, side) as u8 + 1);
                Cue::centred(SoundEffect::MenuMove)
            }
            (Button::Move(way), _) => {
                let [across, down] = [[0, -1], [0, 1], [-1, 0], [1, 0]][way as usize];
                self.cursor =
                    stepped(tower / side, down, side) * side + stepped(tower % side, across, side);
                self.pencil = None;
                Cue::centred(SoundEffect::MenuMove)
            }
            (Button::Confirm | Button::Roar, Some(height)) => {
                answer(self.round.note(tower, height), SoundEffect::TallyTick)
            }
            (Button::Confirm | Button::Roar, None) if self.is_noting => {
                self.pencil = (!self.round.is_listed(tower)).then_some(1);
                answer(self.pencil.is_some(), SoundEffect::MenuConfirm)
            }
            (Button::Confirm | Button::Roar, None) => {
                answer(self.round.bite(tower), SoundEffect::Hit)
            }
            (Button::Digit(TOO_TALL) | Button::Erase, _) => {
                answer(self.round.bite_to(tower, TOO_TALL), SoundEffect::Rebuild)
            }
            (Button::Digit(height), _) if self.is_noting => {
                answer(self.round.note(tower, height), SoundEffect::TallyTick)
            }
            (Button::Digit(height), _) => {
                answer(self.round.bite_to(tower, height), SoundEffect::Hit)
            }
            (TAKE_BACK, _) => {
                let restored = self.round.take_back();
                self.cursor = restored.unwrap_or(tower);
                answer(restored.is_some(), SoundEffect::Phase)
            }
            (NOTES, _) => {
                self.is_noting ^= true;
                self.pencil = None;
                Cue::centred(SoundEffect::MenuConfirm)
            }
            (HINT, _) => {
                self.hint = self.round.hint();
                self.pencil = None;
                self.cursor = self.hint.map_or(
                    tower,
                    |(Hint::Mistake(tower) | Hint::Step(Deduction { tower, .. }))| tower,
                );
                answer(self.hint.is_some(), SoundEffect::Secret)
            }
            _ => return None,
        })
    }

    fn coaching(&self, ui: &Ui) -> (String, Color) {
        let text = &ui.text;
        let district = &self.round.district;
        let side = district.side();
        let group = |group| say!(text, format!("skyline.group.{}", <&str>::from(group)));
        let key = ui.key_for(Seat::FIRST, Button::Confirm);
        match (self.hint, district.clash(self.cursor)) {
            (Some(Hint::Mistake(_)), _) => (say!(text, "skyline.mistake"), Color::MINT),
            (Some(Hint::Step(Deduction { height, alone_in, .. })), _) => {
                let words = match alone_in {
                    Some(its) => {
                        say!(text, "skyline.onlyPlace", group = group(its), height = height)
                    }
                    None => say!(text, "skyline.onlyHeight", height = height),
                };
                (words, Color::MINT)
            }
            (_, Some((_, its))) => (
                say!(
                    text,
                    "skyline.clash",
                    group = group(its),
                    height = district.heights[self.cursor]
                ),
                SORRY,
            ),
            _ if self.round.is_listed(self.cursor) => (say!(text, "skyline.listed"), Color::GOLD),
            _ if self.is_noting => (say!(text, "skyline.noting", key = key), Color::CREAM),
            _ if !self.has_bitten => {
                (say!(text, "skyline.start", key = key, side = side), Color::CREAM)
            }
            _ => (say!(text, "skyline.rule", side = side), Color::CREAM),
        }
    }
}

impl Bonus for Skyline {
    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        if self.result().is_none() {
            let before = self.round.district.clone();
            cues.extend(input.pressed.and_then(|button| self.obey(button, input.pointed)));
            if self.round.district != before {
                self.has_bitten = true;
                self.towers.follow(&self.round, &before);
            }
            self.round.tick();
            hear_the_clock(self.round.clock, cues);
            if self.result() == Some(true) {
                self.towers.bring_down();
                cues.push(Cue::centred(SoundEffect::Roar));
            }
        }
        self.towers.set.tick(cues);
    }

    /// It reasons from what is on the board.
    fn bot(&self, now: Ticks) -> Input {
        bots_press(now, || {
            let step = self.round.district.deduce()?;
            Some(if step.tower == self.cursor {
                (Button::Digit(step.height), None)
            } else {
                (Button::Confirm, Some(step.tower))
            })
        })
    }

    fn result(&self) -> Option<bool> {
        self.round.result()
    }

    fn points(&self) -> u64 {
        self.round.clock.points()
    }

    fn has_ended(&self) -> bool {
        self.towers.set.fallen_for() >= FINALE
    }

    fn goes_back(&mut self) -> bool {
        self.pencil.take().is_some()
    }

    fn draw(&self, ui: &Ui, blend: f32, page: &mut Page<'_>) {
        let room = dashboard::room(page.area);
        let room =
            Rect { left: room.left + figures::GAUGE, right: room.right - figures::GAUGE, ..room };
        let cells = self.towers.draw(ui, room, blend, page);
        if self.result() == Some(true) {
            return;
        }
        let board = figures::Figures { round: &self.round, cells: &cells, cursor: self.cursor };
        board.draw(ui, page);
        board.draw_gauge(self.is_noting, self.pencil, page);
        let text = &ui.text;
        let tools = [
            (TAKE_BACK, text.get("skyline.takeBack"), false),
            (NOTES, text.get("skyline.notes"), self.is_noting),
        ];
        Dashboard {
            name: "skyline",
            clock: self.round.clock,
            hint: HINT,
            tools: &tools,
            coaching: self.coaching(ui),
        }
        .draw(ui, page);
    }
}
