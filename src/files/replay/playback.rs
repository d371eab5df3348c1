//! Plays a replay back, checking it all the way.

use std::sync::Arc;

use super::record::{PATH_EVERY, Replay, Verdict, check, path_point};
use crate::rules::sim::{Command, Game};
use crate::rules::units::Ticks;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game differs from the recording at tick {}", .0.0)]
pub struct Divergence(pub Ticks);

pub struct Playback {
    replay: Arc<Replay>,
    /// The command being held, and for how long it has been.
    index: usize,
    held: Ticks,
}

impl Playback {
    pub fn new(replay: Arc<Replay>) -> Self {
        Self { replay, index: 0, held: Ticks(0) }
    }

    /// Plays all of it, and gives the verdict if it is the recorded one.
    pub fn verify(replay: Arc<Replay>) -> Result<Verdict, Divergence> {
        let mut game = Game::new(replay.setup.clone());
        let mut playback = Self::new(replay);
        while let Some(commands) = playback.next_commands() {
            game.step(commands);
            playback.confirm(&game)?;
        }
        playback.confirm(&game).map(|()| Verdict::of(&game))
    }

    pub fn is_over(&self) -> bool {
        self.index >= self.replay.commands.len()
    }

    pub fn next_commands(&mut self) -> Option<&[Command]> {
        let (span, commands) = self.replay.commands.get(self.index)?;
        self.held = self.held + Ticks(1);
        if self.held >= *span {
            (self.index, self.held) = (self.index + 1, Ticks(0));
        }
        Some(commands)
    }

    /// Call it after each step.
    pub fn confirm(&self, game: &Game) -> Result<(), Divergence> {
        let (replay, state) = (&*self.replay, game.state());
        let due = |every: Ticks| {
            state.now.0.is_multiple_of(every.0).then_some((state.now.0 / every.0) as usize)
        };
        let checked = due(replay.check_every).and_then(|count| count.checked_sub(1));
        let agrees = checked.is_none_or(|index| replay.checks.get(index) == Some(&check(game)))
            && due(PATH_EVERY).is_none_or(|index| {
                replay.path.get(index) == Some(&path_point(state.monsters[0].at))
            })
            && if self.is_over() {
                Verdict::of(game) == replay.verdict
            } else {
                state.outcome.is_none()
            };
        if agrees { Ok(()) } else { Err(Divergence(state.now)) }
    }
}
