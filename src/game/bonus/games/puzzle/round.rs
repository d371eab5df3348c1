//! The puzzle's rules: a look at the whole picture, a shuffle in plain sight, and then the clock.

use super::board::Board;
use crate::rules::content::{Direction, PuzzleRules};
use crate::rules::dice::Dice;
use crate::rules::units::{TICKS_PER_SECOND, Ticks};

/// How long the picture is shown whole, and how long a piece takes to slide.
pub(crate) const LOOK: Ticks = Ticks(100);
pub(crate) const SLIDE: Ticks = Ticks(8);
/// The clock is heard for this long before it runs out.
pub(crate) const HURRY: Ticks = Ticks(10 * TICKS_PER_SECOND);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Shuffled,
    Slid,
    /// No piece could slide that way.
    Stuck,
    /// One of the last seconds has gone.
    Hurried,
}

pub(crate) struct Round {
    pub now: Ticks,
    pub board: Board,
    /// The board before the latest slide, and when that was.
    pub before: Board,
    pub slid: Ticks,
    pub left: Ticks,
    pub hint: Option<Direction>,
    pub rules: PuzzleRules,
    /// The slides still to come, last first.
    shuffle: Vec<Direction>,
}

impl Round {
    pub(crate) fn new(rules: PuzzleRules, seed: u64) -> Self {
        let board = Board::solved();
        let shuffle = board.shuffle(rules.slides, &mut Dice::new(seed, "puzzle"));
        Self {
            now: Ticks(0),
            board,
            before: board,
            slid: Ticks(0),
            left: rules.time.ticks(),
            hint: None,
            rules,
            shuffle: shuffle.unwrap_or_default(),
        }
    }

    pub(crate) fn is_shuffled(&self) -> bool {
        self.shuffle.is_empty()
    }

    pub(crate) fn result(&self) -> Option<bool> {
        let is_solved = self.is_shuffled() && self.board == Board::solved();
        (is_solved || self.left == Ticks(0)).then_some(is_solved)
    }

    pub(crate) fn step(&mut self, pressed: Option<Direction>) -> Vec<Event> {
        self.now = self.now + Ticks(1);
        if self.result().is_some() {
            Vec::new()
        } else if self.is_shuffled() {
            self.play(pressed)
        } else {
            Vec::from_iter(self.go_on_shuffling())
        }
    }

    fn go_on_shuffling(&mut self) -> Option<Event> {
        let is_due = self.now >= LOOK && self.now - self.slid >= SLIDE;
        let direction = self.shuffle.pop_if(|_| is_due)?;
        self.slide(direction).then_some(Event::Shuffled)
    }

    fn play(&mut self, pressed: Option<Direction>) -> Vec<Event> {
        let slide = pressed.map(|way| if self.slide(way) { Event::Slid } else { Event::Stuck });
        if self.now - self.slid == self.rules.hint_after.ticks() {
            self.hint = self.board.best_slide();
        }
        self.left = self.left - Ticks(1);
        let is_heard = self.left <= HURRY && self.left.0.is_multiple_of(TICKS_PER_SECOND);
        slide.into_iter().chain(is_heard.then_some(Event::Hurried)).collect()
    }

    /// Returns whether a piece moved.
    fn slide(&mut self, direction: Direction) -> bool {
        let Some(next) = self.board.slid(direction) else { return false };
        self.before = self.board;
        self.board = next;
        self.slid = self.now;
        self.hint = None;
        true
    }
}
