//! Plays a replay back, checking it all the way.

use std::sync::Arc;

use super::replay::{PATH_EVERY, Replay, Verdict, check, path_point};
use crate::rules::sim::{Command, Game, Seat, Setup};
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

    pub fn is_over(&self) -> bool {
        self.index >= self.replay.commands.len()
    }

    pub fn next_commands(&mut self) -> Option<&[Command]> {
        let (span, commands) = self.replay.commands.get(self.index)?;
        self.held = self.held + Ticks(1);
        if self.held >= *span {
            self.index += 1;
            self.held = Ticks(0);
        }
        Some(commands)
    }

    /// Call it after each step.
    pub(crate) fn confirm(&self, game: &Game) -> Result<(), Divergence> {
        let replay = &*self.replay;
        let state = game.state();
        let due = |every: Ticks| {
            state.now.0.is_multiple_of(every.0).then_some((state.now.0 / every.0) as usize)
        };
        let checked = due(replay.check_every).and_then(|count| count.checked_sub(1));
        let agrees = checked.is_none_or(|index| replay.checks.get(index) == Some(&check(game)))
            && replay.has_on_its_path(game)
            && if self.is_over() {
                Verdict::of(game) == replay.verdict
            } else {
                state.outcome.is_none()
            };
        if agrees { Ok(()) } else { Err(Divergence(state.now)) }
    }
}

impl Replay {
    /// Whether its commands give the same game under another setup: the same streets, the same
    /// steps, and the same score on the same tick. Then nothing that it used differs there.
    ///
    /// The hashes cannot say, since they move when an enemy is added to the list before another.
    pub(crate) fn holds_under(&self, setup: Setup) -> bool {
        if setup == *self.setup || setup.city != self.setup.city {
            return setup.city == self.setup.city;
        }
        let mut game = Game::new(Arc::new(setup));
        let ticks =
            self.commands.iter().flat_map(|(held, commands)| (0..held.0).map(move |_| commands));
        for commands in ticks {
            let was_over = game.state().outcome.is_some();
            game.step(commands);
            if was_over || !self.has_on_its_path(&game) {
                return false;
            }
        }
        Verdict { hash: self.verdict.hash.clone(), ..Verdict::of(&game) } == self.verdict
    }

    fn has_on_its_path(&self, game: &Game) -> bool {
        let now = game.state().now.0;
        let at = game.state().monsters[Seat::FIRST].at;
        let noted = self.path.get((now / PATH_EVERY.0) as usize);
        !now.is_multiple_of(PATH_EVERY.0) || noted == Some(&path_point(at))
    }
}
