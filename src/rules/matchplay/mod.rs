//! A *match*: a game, whoever gives each seat its commands, and the recording of it.
//!
//! The game neither knows nor cares where a command came from. Playing, watching, the demo, the
//! editor and the tuning tool differ only in the [`Controller`]s that they seat.

mod controller;
mod highlight;
mod playback;
mod recorder;
mod replay;
#[cfg(test)]
mod tests;
mod trace;

use std::sync::Arc;

pub(crate) use controller::{Controller, Keys};
pub(crate) use highlight::Highlights;
pub use playback::{Divergence, Playback};
pub use recorder::Recorder;
pub use replay::{Replay, Verdict};
pub(crate) use replay::{RunOutcome, along_path};
pub use trace::Trace;

use super::bot::{Bot, BotKind};
use super::content::{Content, Level};
use super::sim::{Command, Game, Seat, Setup};
use super::units::Ticks;

pub struct Match {
    game: Game,
    seats: [Option<Controller>; Seat::COUNT],
    recorder: Option<Recorder>,
    /// Those of the last tick, as far as the last seat that was taken.
    commands: Vec<Command>,
}

impl Match {
    /// With every seat empty.
    pub fn new(setup: Arc<Setup>) -> Self {
        let game = Game::new(setup);
        Self { game, seats: Default::default(), recorder: None, commands: Vec::new() }
    }

    /// With a bot in each of the first few seats. They take their chances from the game's seed.
    pub fn of_bots(setup: Setup, kind: BotKind, players: usize) -> Self {
        let seed = setup.seed;
        let mut this = Self::new(Arc::new(setup));
        for seat in Seat::first(players) {
            this.seat(seat, Some(Controller::Bot(Bot::seated(seat, kind, seed).into())));
        }
        this
    }

    pub(crate) fn of_replay(replay: &Arc<Replay>) -> Self {
        let seats = Seat::ALL.map(|_| Some(Controller::Replay(Playback::new(replay.clone()))));
        Self { seats, ..Self::new(replay.setup.clone()) }
    }

    /// Plays all of a replay, and gives the verdict if it is the recorded one.
    pub fn verify(replay: Arc<Replay>) -> Result<Verdict, Divergence> {
        let mut this = Self::of_replay(&replay);
        while !this.is_over() {
            this.step();
            this.confirm()?;
        }
        this.confirm().map(|()| Verdict::of(&this.game))
    }

    /// Call it before the first tick.
    pub fn record(&mut self, content: &Content, level: &Level) {
        self.recorder = Some(Recorder::new(content, level, &self.game));
    }

    /// The same, for a game in the level of another recording.
    pub(crate) fn record_as(&mut self, other: &Replay) {
        self.recorder = Some(Recorder::like(other, &self.game));
    }

    /// Puts someone in a seat, or with `None` empties it. It counts from the next tick.
    pub fn seat(&mut self, seat: Seat, controller: Option<Controller>) {
        self.seats[seat] = controller;
    }

    pub(crate) fn controller(&self, seat: Seat) -> Option<&Controller> {
        self.seats[seat].as_ref()
    }

    pub(crate) fn is_by_hand(&self, seat: Seat) -> bool {
        matches!(self.seats[seat], Some(Controller::Keys(_)))
    }

    /// Those of a seat that is played by hand.
    pub fn keys(&mut self, seat: Seat) -> Option<&mut Keys> {
        match &mut self.seats[seat] {
            Some(Controller::Keys(keys)) => Some(keys),
            _ => None,
        }
    }

    /// Plays one tick, with a command from every seat.
    pub fn step(&mut self) {
        self.commands.clear();
        for (seat, controller) in Seat::ALL.into_iter().zip(&mut self.seats) {
            let command = controller.as_mut().map(|it| it.command(seat, &self.game));
            self.commands.push(command.unwrap_or(Command::ABSENT));
        }
        while self.commands.len() > 1 && self.commands.pop_if(|it| it.is_absent()).is_some() {}
        self.game.step(&self.commands);
        if let Some(recorder) = &mut self.recorder {
            recorder.note(&self.commands, &self.game);
        }
    }

    /// Plays one tick unless it is over or has reached the `limit`, and says whether it did.
    pub fn step_until(&mut self, limit: Ticks) -> bool {
        let goes_on = !self.is_over() && self.game.state().now < limit;
        if goes_on {
            self.step();
        }
        goes_on
    }

    pub(crate) fn play_until(&mut self, limit: Ticks) {
        while self.step_until(limit) {}
    }

    /// See [`Game::linger`].
    pub(crate) fn linger(&mut self) {
        self.game.linger();
    }

    /// Whether the game has ended, or else a replay of it has.
    pub fn is_over(&self) -> bool {
        self.playback().map_or(self.game.state().outcome.is_some(), Playback::is_over)
    }

    /// Whether the game is still as it was recorded, if it is a replay. Ask after each tick.
    pub(crate) fn confirm(&self) -> Result<(), Divergence> {
        self.playback().map_or(Ok(()), |playback| playback.confirm(&self.game))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Those of the last tick, by seat.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Ends the recording, if there is one.
    pub fn take_replay(&mut self) -> Option<Replay> {
        Some(self.recorder.take()?.finish(&self.game))
    }

    fn playback(&self) -> Option<&Playback> {
        self.seats.iter().find_map(|controller| match controller {
            Some(Controller::Replay(playback)) => Some(playback),
            _ => None,
        })
    }
}
