//! The bots play a level in the background, while the editor goes on.

use std::sync::mpsc::{Receiver, channel};

use crate::files::proof::{LONGEST_GAME, bot_setup};
use crate::rules::bot::BotKind;
use crate::rules::content::{Content, LevelId};
use crate::rules::matchplay::Match;
use crate::rules::sim::Setup;
use crate::rules::sim::state::Outcome;
use crate::rules::units::Point;

/// It stops when it is dropped.
pub(crate) struct Survey {
    results: Receiver<Trial>,
    pub trials: Vec<Trial>,
}

pub(crate) struct Trial {
    pub bot: BotKind,
    pub is_won: bool,
    pub seconds: f32,
    pub ended_at: Point,
}

impl Survey {
    pub(crate) const BOTS: [BotKind; 3] = [BotKind::Novice, BotKind::Casual, BotKind::Expert];
    /// For each of them.
    pub(crate) const GAMES: usize = 10;

    /// Every game is in the city of this seed, so that all the deaths are on one map.
    pub(crate) fn start(content: &Content, level: LevelId, seed: u64) -> Self {
        let ((sender, results), setup) = (channel(), bot_setup(content, level, seed));
        rayon::spawn(move || {
            let mut games =
                (0..Self::GAMES as u64).flat_map(|seed| Self::BOTS.map(|bot| (bot, seed)));
            _ = games.try_for_each(|(bot, seed)| {
                sender.send(play(Setup { seed, ..setup.clone() }, bot))
            });
        });
        Self { results, trials: Vec::new() }
    }

    /// Says whether any game has ended since it was last asked.
    pub(crate) fn poll(&mut self) -> bool {
        let before = self.trials.len();
        self.trials.extend(self.results.try_iter());
        self.trials.len() > before
    }

    pub(crate) fn is_over(&self) -> bool {
        self.trials.len() == Self::BOTS.len() * Self::GAMES
    }

    pub(crate) fn of(&self, bot: BotKind) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(move |trial| trial.bot == bot)
    }
}

fn play(setup: Setup, kind: BotKind) -> Trial {
    let mut played = Match::of_bots(setup, kind, 1);
    played.play_until(LONGEST_GAME);
    let state = played.game().state();
    let is_won = state.outcome == Some(Outcome::Won);
    Trial { bot: kind, is_won, seconds: state.now.seconds(), ended_at: state.monsters[0].at }
}
