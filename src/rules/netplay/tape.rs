//! A round's sure game, with its recording and its fingerprints.

use std::collections::BTreeMap;

use crate::rules::matchplay::{Recorder, Replay};
use crate::rules::sim::{Command, Game, Seat};

/// One tick of the log.
pub(super) type Commands = [Command; Seat::COUNT];

/// Ticks between fingerprints.
const CHECK_EVERY: u32 = 15;

pub struct Tape {
    game: Game,
    recorder: Recorder,
    checks: BTreeMap<u32, u64>,
}

impl Tape {
    /// At the start of the game that a recording describes.
    pub(super) fn new(blank: &Replay) -> Self {
        let game = Game::new(blank.setup.clone());
        let checks = [(0, game.fingerprint().0)].into();
        Self { recorder: Recorder::like(blank, &game), game, checks }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many ticks it has played.
    pub(super) fn now(&self) -> u32 {
        self.game.state().now.0
    }

    pub(super) fn has_ended(&self) -> bool {
        self.game.state().outcome.is_some()
    }

    /// Of all that has been played.
    pub fn replay(&self) -> Replay {
        self.recorder.clone().finish(&self.game)
    }

    pub(super) fn step(&mut self, commands: &Commands) {
        self.game.step(commands);
        self.recorder.note(commands, &self.game);
        if self.now().is_multiple_of(CHECK_EVERY) {
            self.take_check();
        }
    }

    pub(super) fn take_check(&mut self) {
        self.checks.insert(self.now(), self.game.fingerprint().0);
    }

    pub(super) fn last_check(&self) -> (u32, u64) {
        self.checks.last_key_value().map_or((0, 0), |(&tick, &hash)| (tick, hash))
    }

    /// Whether its own fingerprint at that tick was another.
    pub(super) fn differs_from(&self, (tick, hash): (u32, u64)) -> bool {
        self.checks.get(&tick).is_some_and(|&own| own != hash)
    }
}
