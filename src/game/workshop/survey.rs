//! The bots play a level in the background, while the editor goes on.

use crate::files::proof::{LONGEST_GAME, bot_setup};
use crate::platform::jobs::Feed;
use crate::rules::bot::BotKind;
use crate::rules::content::{Content, LevelId};
use crate::rules::matchplay::Match;
use crate::rules::sim::Setup;
use crate::rules::sim::state::Outcome;
use crate::rules::units::Point;

/// It stops when it is dropped.
pub(crate) struct Survey {
    results: Feed<Trial>,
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
    const GAMES: usize = 10;

    /// Every game is in the city of this seed, so that all the deaths are on one map.
    pub(crate) fn start(content: &Content, level: LevelId, seed: u64) -> Self {
        let setup = bot_setup(content, level, seed);
        let games = (0..Self::GAMES as u64).flat_map(|seed| Self::BOTS.map(|bot| (seed, bot)));
        let steps = games.flat_map(move |(seed, bot)| play(Setup { seed, ..setup.clone() }, bot));
        let results = Feed::in_steps(steps);
        Self { results, trials: Vec::new() }
    }

    /// Says whether any game has ended since it was last asked.
    pub(crate) fn poll(&mut self) -> bool {
        let before = self.trials.len();
        self.trials.extend(self.results.news());
        self.trials.len() > before
    }

    pub(crate) fn is_over(&self) -> bool {
        self.trials.len() == Self::BOTS.len() * Self::GAMES
    }

    pub(crate) fn of(&self, bot: BotKind) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(move |trial| trial.bot == bot)
    }
}

/// A step for each tick, and a last one with the result.
fn play(setup: Setup, bot: BotKind) -> impl Iterator<Item = Option<Trial>> {
    let mut unfinished = Some(Match::of_bots(setup, bot, 1));
    std::iter::from_fn(move || {
        if unfinished.as_mut()?.step_until(LONGEST_GAME) {
            return Some(None);
        }
        let played = unfinished.take()?;
        let state = played.game().state();
        let is_won = state.outcome == Some(Outcome::Won);
        let ended_at = state.monsters[0].at;
        Some(Some(Trial { bot, is_won, seconds: state.now.seconds(), ended_at }))
    })
}
