//! The player's recorded runs, as the screens need them.

use std::path::PathBuf;

use super::play_request::{Entry, PlayKind};
use crate::files::replay::{KeepError, ReplayError, SetAside, StoredRun};
use crate::files::save::Profile;
use crate::rules::campaign::Class;
use crate::rules::content::{Content, LevelId, PartyMode};
use crate::rules::matchplay::Replay;
use crate::rules::sim::{Handicap, Setup};

const BY_ID: &str = "by-id";
const HANDICAPPED: &str = "handicapped";

/// Why a level has no best run to race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRival {
    Missing,
    Damaged,
    /// Something that its game used has changed.
    Outdated,
    /// It was scored without tricks, and the level now has them.
    OlderScoring,
    /// It is from a newer Polterex.
    Newer,
}

/// A run to race, and its file.
pub(crate) struct Rival {
    pub run: Replay,
    pub file: PathBuf,
}

/// Without a profile it keeps nothing.
pub(crate) struct Records<'a>(pub Option<&'a Profile>);

impl Records<'_> {
    /// Each mode has a section of its own, since its cities' numbers are not those of levels.
    /// So do levels played by their ids, which leave the campaign untouched, and each set of handicaps.
    pub(crate) fn keep(
        &self,
        content: &Content,
        kind: PlayKind,
        handicaps: &[Handicap],
        run: &Replay,
    ) -> Result<Option<SetAside>, KeepError> {
        let Some(profile) = self.0 else { return Ok(None) };
        let (level, entry) = match kind {
            PlayKind::Level(level, entry) => (level, entry),
            PlayKind::Challenge => return Ok(None),
            PlayKind::Mode(mode) => {
                return profile.runs_of_modes().now.section(mode.name()).keep(run, |_| true);
            }
        };
        let (runs, id) = profile.runs_of(level);
        let run = &Replay { level: id, ..run.clone() };
        let is_current = |best: &Replay| is_current(best, content, level);
        match entry {
            Entry::Id => runs.now.section(BY_ID).keep(run, is_current),
            _ if handicaps.is_empty() => runs.now.keep(run, is_current),
            _ => {
                let mut names: Vec<&str> = handicaps.iter().map(|&it| it.into()).collect();
                names.sort_unstable();
                runs.now.section(HANDICAPPED).section(&names.join("-")).keep(run, |_| true)
            }
        }
    }

    /// A game of a room, which is no level's record.
    pub(crate) fn keep_round(&self, mode: PartyMode, run: &Replay) -> Result<(), KeepError> {
        let Some(profile) = self.0 else { return Ok(()) };
        profile.runs_of_modes().now.section(mode.name()).keep(run, |_| true).map(drop)
    }

    /// The level's best run of a class, if it could be made again today. If the class has none,
    /// any other best run that could.
    pub(crate) fn rival(
        &self,
        content: &Content,
        level: LevelId,
        class: Class,
    ) -> Result<Rival, NoRival> {
        let (runs, id) = self.0.ok_or(NoRival::Missing)?.runs_of(level);
        let own = runs.now.of_class(class);
        match own.best(id) {
            None => self.other_rival(content, level, class).ok_or(NoRival::Missing),
            Some(Err(ReplayError::Newer { .. })) => Err(NoRival::Newer),
            Some(Err(_)) => Err(NoRival::Damaged),
            Some(Ok(run)) if Some(run.class().scoring) == class.older().map(|it| it.scoring) => {
                Err(NoRival::OlderScoring)
            }
            Some(Ok(run)) if is_current(&run, content, level) => {
                Ok(Rival { run, file: own.best_file(id) })
            }
            Some(Ok(_)) => Err(NoRival::Outdated),
        }
    }

    /// The files of the runs that are or were a level's best, of any class, the latest first.
    pub(crate) fn bests(&self, level: LevelId) -> Vec<PathBuf> {
        let is_a_best = |run: &StoredRun| run.which == "best" || run.which.starts_with("retired");
        self.of_level(level).into_iter().filter(is_a_best).map(|run| run.path).collect()
    }

    /// The level of the campaign that was played last.
    pub(crate) fn newest(&self) -> Option<Replay> {
        self.0?.runs_of_modes().now.newest()
    }

    fn other_rival(&self, content: &Content, level: LevelId, class: Class) -> Option<Rival> {
        let storage = self.0?.storage();
        let mut stored = self.of_level(level);
        stored.retain(|run| run.which == "best" && !run.is_in(HANDICAPPED));
        let read = |it: StoredRun| {
            Some(Rival { run: Replay::read(storage, &it.path).ok()?, file: it.path })
        };
        let mut rivals: Vec<Rival> = stored.into_iter().filter_map(read).collect();
        rivals.sort_by_key(|rival| rival.run.class() != Class { mods: None, ..class });
        rivals.into_iter().find(|rival| is_current(&rival.run, content, level))
    }

    /// Those that were played from the map.
    fn of_level(&self, level: LevelId) -> Vec<StoredRun> {
        let Some(profile) = self.0 else { return Vec::new() };
        let (runs, id) = profile.runs_of(level);
        let mut stored = runs.all.runs();
        stored.retain(|run| run.level == id && !run.is_of_a_mode() && !run.is_in(BY_ID));
        stored
    }
}

/// The run keeps what the player brought to it, and takes all else from today's data.
fn is_current(run: &Replay, content: &Content, level: LevelId) -> bool {
    let Setup { seed, difficulty, assists, .. } = *run.setup;
    let players = run.setup.players.clone();
    let today = Setup::for_level(content, &content.levels[&level], seed);
    let has_all_that_it_used = players.iter().all(|player| {
        player.monster < today.tuning.monsters.len()
            && player.mutations.iter().all(|&id| today.tuning.mutation(id).is_some())
    });
    has_all_that_it_used && run.holds_under(Setup { players, difficulty, assists, ..today })
}
