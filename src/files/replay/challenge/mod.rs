//! A *challenge*: a run that is short enough for a link.
//!
//! It holds the commands, and only how its game differs from one that the built-in data gives. Its
//! score is found by playing it, so it cannot be faked.

mod base;
mod envelope;
mod moves;

use std::sync::Arc;

use base::Base;
use json_patch::{Patch, PatchOperation};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use xxhash_rust::xxh3::xxh3_64;

use super::description::Description;
use super::tracks::Tracks;
use crate::files::load;
use crate::rules::content::{Blueprint, LevelId};
use crate::rules::matchplay::{Match, Replay, RunOutcome, Verdict};
use crate::rules::sim::{Command, RulesVersion};
use crate::rules::units::Ticks;

/// The steps in the longest path that a change may have. It keeps what is built from nesting deeply.
const DEEPEST: usize = 16;

/// A replay, and how its city was generated if it was.
#[derive(Clone)]
pub struct RecordedRun {
    pub replay: Arc<Replay>,
    pub blueprint: Option<Blueprint>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("the link is cut short; ask for the whole of it")]
    Cut,
    #[error("the link has been altered since it was made")]
    Altered,
    #[error("the link is longer than the limit of {} letters", envelope::MOST_LETTERS)]
    TooLong,
    #[error("the run is too long for a link; send its replay")]
    TooLongARun,
    #[error("the link is from a newer Polterex")]
    Newer,
    #[error("the link is from another version of Polterex, in which the game went differently")]
    OtherVersion,
    #[error("the link does not describe a game: {0}")]
    Unsound(String),
}

#[derive(Serialize, Deserialize)]
struct Header {
    base: Base,
    /// Of the base's description, which another version of the data changes.
    digest: u32,
    rules: u32,
    /// What playing it should come to.
    claim: (RunOutcome, u64),
    changes: Patch,
}

pub struct Challenge {
    header: Header,
    commands: Vec<(Ticks, Vec<Command>)>,
}

impl Challenge {
    pub fn of(run: &RecordedRun) -> Self {
        let replay = &*run.replay;
        let content = load::builtin();
        let base = Base::nearest(replay, run.blueprint.as_ref(), &content);
        let usual = base.replay(&content).map(|it| fields_of(&it)).unwrap_or_default();
        let header = Header {
            base,
            digest: digest(&usual),
            rules: replay.setup.version as u32,
            claim: (replay.verdict.outcome, replay.verdict.score),
            changes: changes(usual, fields_of(replay)),
        };
        Self { header, commands: replay.commands.clone() }
    }

    /// What follows `run=`.
    pub fn to_code(&self) -> Result<String, ChallengeError> {
        let header = serde_json::to_vec(&self.header).map_err(unsound)?;
        let [holds, tokens] = moves::write(&self.commands).ok_or(ChallengeError::TooLongARun)?;
        envelope::seal([&header, &holds, &tokens])
    }

    pub fn from_code(code: &str) -> Result<Self, ChallengeError> {
        let [header, holds, tokens] = envelope::open(code)?;
        Ok(Self {
            header: serde_json::from_slice(&header).map_err(unsound)?,
            commands: moves::read(&holds, &tokens).ok_or(unsound("its commands are wrong"))?,
        })
    }

    /// The level and the seed, if its city is a built-in level's.
    pub(crate) fn city(&self) -> Option<(LevelId, u64)> {
        let Header { base, changes, .. } = &self.header;
        let is_carried = changes.iter().any(|it| it.path().as_str().starts_with("/city"));
        (!is_carried && base.has_the_levels_city()).then_some((base.level, base.seed))
    }

    /// Whether its numbers or its goal are not a built-in level's, so that its score says little
    /// beside one of those.
    pub(crate) fn has_its_own_rules(&self) -> bool {
        let mut paths = self.header.changes.iter().map(|it| it.path().as_str());
        paths.any(|path| {
            path.is_empty() || path.starts_with("/tuning") || path.starts_with("/mission")
        })
    }

    /// Begins to play it.
    pub fn rerun(&self) -> Result<Rerun, ChallengeError> {
        let content = load::builtin();
        let base = self.header.base.replay(&content).ok_or(ChallengeError::OtherVersion)?;
        let usual = fields_of(&base);
        let is_of_this_version = digest(&usual) == self.header.digest;
        let replay = match self.describe(usual) {
            Err(ChallengeError::Unsound(_)) if !is_of_this_version => {
                return Err(ChallengeError::OtherVersion);
            }
            replay => Arc::new(replay?),
        };
        let mut played = Match::of_replay(&replay);
        played.record_as(&replay);
        Ok(Rerun {
            played,
            length: self.commands.iter().fold(Ticks(0), |sum, (held, _)| sum + *held),
            claim: self.header.claim,
            is_of_this_version,
            blueprint: self.header.base.blueprint(&content),
        })
    }

    /// With no checks, path or verdict of its own yet.
    fn describe(&self, usual: Map<String, Value>) -> Result<Replay, ChallengeError> {
        let rules = RulesVersion::from_repr(self.header.rules).ok_or(ChallengeError::Newer)?;
        // A copy could double the description with each step.
        let is_plain = |change: &PatchOperation| {
            use PatchOperation::{Add, Remove, Replace};
            matches!(change, Add(_) | Remove(_) | Replace(_)) && change.path().count() <= DEEPEST
        };
        if !self.header.changes.iter().all(is_plain) {
            return Err(unsound("it has a change that no Polterex makes"));
        }
        let mut fields = Value::Object(usual);
        json_patch::patch(&mut fields, &self.header.changes).map_err(unsound)?;
        let description = load::parse::<Description>("the link", fields.to_string().as_bytes())
            .map_err(|report| unsound(report.to_string().lines().next().unwrap_or_default()))?;
        let replay = description.into_replay(rules, Tracks::default()).map_err(unsound)?;
        Ok(Replay { commands: self.commands.clone(), ..replay })
    }
}

/// A challenge's commands, while they are being played.
pub struct Rerun {
    played: Match,
    length: Ticks,
    claim: (RunOutcome, u64),
    is_of_this_version: bool,
    blueprint: Option<Blueprint>,
}

impl Rerun {
    /// Plays a tick unless it has ended, and says whether it did.
    pub fn step(&mut self) -> bool {
        self.played.game().state().outcome.is_none() && self.played.step_until(self.length)
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.played.game().state().now.0 as f32 / self.length.0.max(1) as f32
    }

    /// Plays what is left.
    pub fn finish(mut self) -> Result<RecordedRun, ChallengeError> {
        while self.step() {}
        let replay = self.played.take_replay().ok_or(ChallengeError::Altered)?;
        let Verdict { outcome, ticks, score, .. } = replay.verdict;
        if (outcome, score) == self.claim && ticks == self.length {
            Ok(RecordedRun { replay: replay.into(), blueprint: self.blueprint })
        } else if self.is_of_this_version {
            Err(unsound("its commands do not give the score that it claims"))
        } else {
            Err(ChallengeError::OtherVersion)
        }
    }
}

fn unsound(cause: impl std::fmt::Display) -> ChallengeError {
    ChallengeError::Unsound(format!("{:.200}", cause.to_string()))
}

/// Its description, with the same result whatever the game.
fn fields_of(replay: &Replay) -> Map<String, Value> {
    let result = base::no_result();
    let description = Description { result, check_every: Ticks(1), ..Description::of(replay) };
    // By way of text, so that a number has its shortest digits.
    let text = serde_json::to_vec(&description).unwrap_or_default();
    serde_json::from_slice(&text).unwrap_or_default()
}

fn digest(fields: &Map<String, Value>) -> u32 {
    xxh3_64(&serde_json::to_vec(fields).unwrap_or_default()) as u32
}

/// A field is given whole where that is shorter.
fn changes(mut usual: Map<String, Value>, own: Map<String, Value>) -> Patch {
    usual.retain(|key, usual| {
        own.get(key).is_none_or(|own| {
            json_patch::diff(usual, own).to_string().len() < 2 * own.to_string().len()
        })
    });
    json_patch::diff(&usual.into(), &own.into())
}

#[cfg(test)]
mod tests;
