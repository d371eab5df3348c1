//! The bots play a level in the background, while the editor goes on.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::files::proof::{LONGEST_GAME, bot_setup};
use crate::platform::jobs::Feed;
use crate::rules::bot::BotKind;
use crate::rules::content::{Content, LevelId};
use crate::rules::matchplay::{Match, Replay, Trace};
use crate::rules::sim::Setup;
use crate::rules::sim::state::Outcome;
use crate::rules::units::{Point, Ranking, Tile};

/// A blow warms the tiles this near it.
const GLOW: i32 = 2;

/// It stops when it is dropped.
pub(crate) struct Survey {
    results: Feed<Trial>,
    pub trials: Vec<Trial>,
    /// The energy that was lost on and round each tile.
    warmth: BTreeMap<Tile, f32>,
}

pub(crate) struct Trial {
    pub bot: BotKind,
    pub is_won: bool,
    pub seconds: f32,
    pub ended_at: Point,
    pub trace: Trace,
    /// The energy that each source took.
    losses: Vec<(String, f64)>,
    /// Only a defeat is kept.
    pub replay: Option<Arc<Replay>>,
}

impl Survey {
    pub(crate) const BOTS: [BotKind; 3] = [BotKind::Novice, BotKind::Casual, BotKind::Expert];
    /// For each of them.
    pub(crate) const GAMES: usize = 10;

    /// Every game is in the city of this seed, so that all the deaths are on one map.
    pub(crate) fn start(content: &Content, level: LevelId, seed: u64) -> Self {
        let results = Feed::in_steps(games(content.clone(), level, seed, &Self::BOTS, 0));
        Self { results, trials: Vec::new(), warmth: BTreeMap::new() }
    }

    /// Says whether any game has ended since it was last asked.
    pub(crate) fn poll(&mut self) -> bool {
        let before = self.trials.len();
        self.trials.extend(self.results.news());
        for &(at, damage) in self.trials[before..].iter().flat_map(|trial| &trial.trace.hurts) {
            for tile in at.around(GLOW) {
                let nearness = 1.0 - tile.centre().distance(at.centre()) / (GLOW as f32 + 0.5);
                *self.warmth.entry(tile).or_default() += damage * nearness.max(0.0);
            }
        }
        self.trials.len() > before
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.trials.len() as f32 / (Self::BOTS.len() * Self::GAMES) as f32
    }

    pub(crate) fn is_over(&self) -> bool {
        self.trials.len() == Self::BOTS.len() * Self::GAMES
    }

    pub(crate) fn of(&self, bot: BotKind) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(move |trial| trial.bot == bot)
    }

    /// The mean energy that each source took in a game, the worst first.
    pub(crate) fn losses(&self) -> Vec<(&str, f64)> {
        let mut sums: BTreeMap<&str, f64> = BTreeMap::new();
        for (source, energy) in self.trials.iter().flat_map(|trial| &trial.losses) {
            *sums.entry(source).or_default() += energy / self.trials.len() as f64;
        }
        let mut losses: Vec<_> = sums.into_iter().collect();
        losses.sort_by(|one, other| other.1.total_cmp(&one.1));
        losses
    }

    /// How much each tile hurt, from 0 to 1 for the worst.
    pub(crate) fn heat(&self) -> impl Iterator<Item = (Tile, f32)> {
        let worst = self.warmth.values().copied().least_by(|it| -it).unwrap_or(0.0).max(1.0);
        self.warmth.iter().map(move |(&tile, warmth)| (tile, (warmth / worst).sqrt()))
    }
}

/// So many of each bot's, in the city of a seed. There is a step for each tick, and one with each result.
/// The games' own seeds count from `first`.
pub(super) fn games(
    content: Content,
    level: LevelId,
    seed: u64,
    bots: &[BotKind],
    first: u64,
) -> impl Iterator<Item = Option<Trial>> + Send + use<> {
    let setup = bot_setup(&content, level, seed);
    let seeds = first..first + Survey::GAMES as u64;
    let games: Vec<_> = seeds.flat_map(|seed| bots.iter().map(move |&bot| (seed, bot))).collect();
    games.into_iter().flat_map(move |(seed, bot)| {
        let mut played = Match::of_bots(Setup { seed, ..setup.clone() }, bot, 1);
        played.record(&content, &content.levels[&level]);
        steps(played, bot)
    })
}

fn steps(played: Match, bot: BotKind) -> impl Iterator<Item = Option<Trial>> {
    let mut trace = Trace::default();
    trace.note(played.game());
    let mut unfinished = Some(played);
    std::iter::from_fn(move || {
        let played = unfinished.as_mut()?;
        if played.step_until(LONGEST_GAME) {
            trace.note(played.game());
            return Some(None);
        }
        let mut played = unfinished.take()?;
        let replay = played.take_replay().filter(|it| !it.is_won()).map(Arc::new);
        let game = played.game();
        let state = game.state();
        Some(Some(Trial {
            bot,
            is_won: state.outcome == Some(Outcome::Won),
            seconds: state.now.seconds(),
            ended_at: state.monsters[0].at,
            trace: std::mem::take(&mut trace),
            losses: state.losses.named(&game.setup().tuning).collect(),
            replay,
        }))
    })
}
