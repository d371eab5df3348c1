//! The player's recorded runs, as the screens need them.

use std::path::PathBuf;

use super::visit::{Entry, Venue};
use crate::files::replay::{KeepError, Replay, ReplayError, ReplayStore, SetAside};
use crate::rules::content::{Content, LevelId};
use crate::rules::sim::Setup;

/// Why a level has no best run to race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRival {
    Missing,
    Damaged,
    /// Something that its game used has changed.
    Outdated,
    /// It is from a newer Polterex.
    Newer,
}

/// Without a store it keeps nothing.
pub(crate) struct Records(pub Option<ReplayStore>);

impl Records {
    /// Each mode has a store of its own, since its cities' numbers are not those of levels.
    /// So do levels played by their ids, which leave the campaign untouched, and runs with handicaps.
    pub(crate) fn keep(
        &self,
        content: &Content,
        venue: Venue,
        is_handicapped: bool,
        run: &Replay,
    ) -> Result<Option<SetAside>, KeepError> {
        let Some(store) = &self.0 else { return Ok(None) };
        let is_current = |best: &Replay| is_current(best, content, run.level);
        match venue {
            Venue::Mode(mode) => store.section(mode.name()).keep(run, |_| true),
            Venue::Level(_, Entry::Id) => store.section("by-id").keep(run, is_current),
            Venue::Level(..) if is_handicapped => store.section("handicapped").keep(run, |_| true),
            Venue::Level(..) => store.keep(run, is_current),
        }
    }

    /// The best run of a level, if it could be made again today.
    pub(crate) fn rival(&self, content: &Content, level: LevelId) -> Result<Replay, NoRival> {
        match self.0.as_ref().and_then(|store| store.best(level)) {
            None => Err(NoRival::Missing),
            Some(Err(ReplayError::Newer { .. })) => Err(NoRival::Newer),
            Some(Err(_)) => Err(NoRival::Damaged),
            Some(Ok(best)) if is_current(&best, content, level) => Ok(best),
            Some(Ok(_)) => Err(NoRival::Outdated),
        }
    }

    /// The files of the runs that were once a level's best, the latest first.
    pub(crate) fn former_bests(&self, level: LevelId, is_best_outdated: bool) -> Vec<PathBuf> {
        let Some(store) = &self.0 else { return Vec::new() };
        is_best_outdated
            .then(|| store.best_file(level))
            .into_iter()
            .chain(store.retired(level))
            .collect()
    }

    /// The level of the data that was played last.
    pub(crate) fn newest(&self) -> Option<Replay> {
        self.0.as_ref()?.newest()
    }
}

/// The run keeps what the player brought to it, and takes all else from today's data.
fn is_current(run: &Replay, content: &Content, level: LevelId) -> bool {
    let Setup { seed, difficulty, assists, .. } = *run.setup;
    let players = run.setup.players.clone();
    let today = Setup::for_level(content, &content.levels[&level], seed);
    players.iter().all(|player| player.monster < today.tuning.monsters.len())
        && run.holds_under(Setup { players, difficulty, assists, ..today })
}
