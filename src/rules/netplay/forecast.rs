//! The game as a guest sees it: some ticks ahead of the log, and eased back when the log says otherwise.

use std::collections::VecDeque;

use glam::Vec2;

use super::ledger::Ledger;
use super::tape::Commands;
use crate::rules::sim::{Command, Event, Game, Seat};
use crate::rules::units::{Point, Portable};

/// The share of a correction that is left after each tick, and in tiles the least and the most that is eased.
const EASE: f32 = 0.85;
const LEAST: f32 = 0.01;
const MOST: f32 = 6.0;

pub(super) struct Forecast {
    seat: Seat,
    game: Game,
    /// What it has taken each tick after the sure game's to be.
    guesses: VecDeque<Commands>,
    /// The log's latest.
    last: Commands,
    is_wrong: bool,
    ledger: Ledger,
    /// By how much each monster is shown aside of where it is, and where it was last shown.
    offsets: [Vec2; Seat::COUNT],
    shown_at: [Option<Point>; Seat::COUNT],
}

impl Forecast {
    pub(super) fn new(seat: Seat, sure: &Game, last: Commands) -> Self {
        Self {
            seat,
            game: sure.clone(),
            guesses: VecDeque::new(),
            last,
            is_wrong: false,
            ledger: Ledger::default(),
            offsets: Default::default(),
            shown_at: Default::default(),
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// How many ticks ahead of the sure game it is.
    pub(super) fn lead(&self) -> u32 {
        self.guesses.len() as u32
    }

    /// Call it after each tick of the sure game, which had these commands.
    pub(super) fn confirm(&mut self, sure: &Game, commands: Commands) {
        let now = sure.state().now.0;
        if self.guesses.pop_front() != Some(commands) && !self.is_wrong {
            self.is_wrong = true;
            self.ledger.undo_after(now - 1);
        }
        if self.is_wrong {
            self.ledger.note(now, sure.events());
        }
        self.last = commands;
    }

    /// Plays forward again from the sure game if any guess was wrong. `own` gives the guest's command at a tick.
    pub(super) fn correct(&mut self, sure: &Game, own: impl Fn(u32) -> Command) {
        let now = sure.state().now.0;
        if std::mem::take(&mut self.is_wrong) {
            let old = std::mem::replace(&mut self.game, sure.clone());
            for tick in now..now + std::mem::take(&mut self.guesses).len() as u32 {
                self.step(own(tick));
            }
            for (was, is) in old.state().monsters.iter().zip(&self.game.state().monsters) {
                self.offsets[is.seat] += was.at - is.at;
            }
        }
        self.ledger.settle(now);
    }

    /// It does not guess that it has joined before the log says so.
    pub(super) fn step(&mut self, own: Command) {
        let mut commands = self.last.map(Command::continued);
        if !commands[self.seat].is_absent() {
            commands[self.seat] = own;
        }
        self.game.step(&commands);
        self.guesses.push_back(commands);
        self.ledger.note(self.game.state().now.0, self.game.events());
    }

    /// A copy with all that has not been shown yet. Nothing while it foresees an end that is not sure.
    pub(super) fn show(&mut self, sure: &Game) -> Option<Game> {
        let is_an_end = |event: &&Event| matches!(event, Event::Won | Event::Lost);
        let mut shown = match (sure.state().outcome, self.game.state().outcome) {
            (Some(_), _) => sure.clone(),
            (None, Some(_)) => return None,
            (None, None) => self.game.clone(),
        };
        let mut news = std::mem::take(&mut self.ledger.news);
        news.extend(sure.events().iter().filter(is_an_end));
        shown.retell(news);
        shown.fill_seats();
        for seat in Seat::ALL {
            let offset = self.offsets[seat] * EASE;
            self.offsets[seat] =
                if (LEAST..MOST).contains(&offset.magnitude()) { offset } else { Vec2::ZERO };
            let at = shown.state().monsters[seat].at + self.offsets[seat];
            let was = self.shown_at[seat].replace(at).filter(|was| was.distance(at) < 1.0);
            shown.displace(seat, was.unwrap_or(at), at);
        }
        Some(shown)
    }
}
