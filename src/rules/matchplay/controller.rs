//! Where a seat's commands come from.

use std::mem::take;

use glam::Vec2;

use super::playback::Playback;
use crate::rules::bot::Bot;
use crate::rules::sim::{Choice, Command, Game, Seat};

pub enum Controller {
    Keys(Keys),
    Bot(Box<Bot>),
    Replay(Playback),
}

/// What a player is doing. A press waits here until a tick is played, and counts once.
#[derive(Default)]
pub struct Keys {
    /// On the map.
    pub direction: Vec2,
    pub roars: bool,
    pub phases: bool,
    /// The answer to an offer of mutations.
    pub choice: Option<Choice>,
}

impl Keys {
    pub(crate) fn command(&mut self) -> Command {
        Command::new(self.direction, take(&mut self.roars))
            .phasing(take(&mut self.phases))
            .choosing(self.choice.take())
    }
}

impl Controller {
    pub(super) fn command(&mut self, seat: Seat, game: &Game) -> Command {
        match self {
            Self::Keys(keys) => keys.command(),
            Self::Bot(bot) => bot.command(game),
            Self::Replay(playback) => {
                let recorded = playback.next_commands().and_then(|all| all.get(seat.index()));
                recorded.copied().unwrap_or(Command::ABSENT)
            }
        }
    }
}
