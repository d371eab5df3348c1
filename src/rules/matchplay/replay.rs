//! What a replay holds: a game's whole setup and its commands, so that no edit to the data can break
//! it, and *checks*, short fingerprints by which playback finds the first tick that differs.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::campaign::{Class, Scoring};
use crate::rules::content::{LevelId, Species, Style};
use crate::rules::sim::state::Outcome;
use crate::rules::sim::{Command, Game, Seat, Setup};
use crate::rules::units::{Point, Ticks};

/// The monster's place is noted this often.
pub(crate) const PATH_EVERY: Ticks = Ticks(6);

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub level: LevelId,
    pub title: String,
    pub style: Style,
    pub setup: Arc<Setup>,
    /// A command for each ghost, with the number of ticks for which they were held.
    pub commands: Vec<(Ticks, Vec<Command>)>,
    /// One is taken after every `check_every` ticks.
    pub checks: Vec<u16>,
    pub check_every: Ticks,
    /// The first ghost's place at the start and after every [`PATH_EVERY`], in hundredths of a tile.
    pub path: Vec<[i32; 2]>,
    pub verdict: Verdict,
}

impl Replay {
    /// Whether it may be a level's best run.
    pub(crate) fn is_unassisted_win(&self) -> bool {
        self.is_won() && !self.setup.assists.any()
    }

    /// The games that it can be compared with, as far as it shows.
    pub(crate) fn class(&self) -> Class {
        Class {
            monster: self.first_monster().id,
            difficulty: self.setup.difficulty,
            players: if self.setup.goal().is_job() { 1 } else { self.players().count().max(1) },
            scoring: Scoring::of(self.setup.rules()),
            mods: None,
        }
    }

    /// The seats of all who took part, however briefly.
    pub(crate) fn players(&self) -> impl Iterator<Item = Seat> {
        let is_in = |seat: Seat, all: &[Command]| {
            all.get(seat.index()).is_some_and(|command| !command.is_absent())
        };
        Seat::ALL
            .into_iter()
            .filter(move |&seat| self.commands.iter().any(|(_, all)| is_in(seat, all)))
    }

    /// That of the first seat that was taken.
    pub(crate) fn first_monster(&self) -> &Species {
        &self.setup.monster(self.players().next().unwrap_or(Seat::FIRST)).species
    }

    pub fn is_won(&self) -> bool {
        self.verdict.outcome == RunOutcome::Won
    }
}

/// How a game stands when it stops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Verdict {
    pub outcome: RunOutcome,
    pub ticks: Ticks,
    pub score: u64,
    /// Of the whole final state.
    pub hash: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RunOutcome {
    Won,
    Lost,
    /// It was stopped before either.
    Timeout,
}

impl Verdict {
    pub fn of(game: &Game) -> Self {
        let state = game.state();
        let outcome = match state.outcome {
            Some(Outcome::Won) => RunOutcome::Won,
            Some(Outcome::Lost(_)) => RunOutcome::Lost,
            None => RunOutcome::Timeout,
        };
        let hash = game.fingerprint().to_string();
        Self { outcome, ticks: state.now, score: state.tally.score, hash }
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { outcome, ticks: Ticks(ticks), score, hash } = self;
        let seconds = self.ticks.seconds();
        let outcome = ["won", "lost", "stopped"][*outcome as usize];
        write!(out, "{outcome} after {seconds:.1} s ({ticks} ticks), score {score}, hash {hash}")
    }
}

pub(crate) fn check(game: &Game) -> u16 {
    game.fingerprint().0 as u16
}

pub(crate) fn path_point(at: Point) -> [i32; 2] {
    (at.0 * 100.0).round().as_ivec2().to_array()
}

/// The place on a path at a tick, and the next that was noted. None once the path has ended.
pub(crate) fn along_path(path: &[[i32; 2]], now: Ticks) -> Option<[Point; 2]> {
    let index = (now.0 / PATH_EVERY.0) as usize;
    let [from, to] = [path.get(index)?, path.get(index + 1)?]
        .map(|&[x, y]| Point::new(x as f32 / 100.0, y as f32 / 100.0));
    Some([from.lerp(to, (now.0 % PATH_EVERY.0) as f32 / PATH_EVERY.0 as f32), to])
}
