//! The player's recorded runs, as the screens need them.

use std::error::Error;

use super::visit::{Entry, Venue};
use crate::files::replay::{Replay, ReplayError, ReplayStore};
use crate::rules::content::{Content, LevelId};
use crate::rules::mapgen;

/// Why a level has no best run to race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoRival {
    #[error("There is no best run yet. Your next win will be it.")]
    Missing,
    #[error("Your best run cannot be read. Your next win will replace it.")]
    Damaged,
    #[error("The level has changed since your best run. Your next win will replace it.")]
    Outdated,
    #[error("Your best run is from a newer Polterex.")]
    Newer,
}

/// Without a store it keeps nothing.
pub struct Records(pub Option<ReplayStore>);

impl Records {
    /// Each mode has a store of its own, since its cities' numbers are not those of levels.
    /// So do levels played by their ids, which leave the campaign untouched.
    pub fn keep(
        &self,
        content: &Content,
        venue: Venue,
        run: &Replay,
    ) -> Result<(), Box<dyn Error>> {
        let Some(store) = &self.0 else { return Ok(()) };
        match venue {
            Venue::Mode(mode) => store.section(mode.name()).keep(run),
            Venue::Level(_, Entry::Id) => store.section("by-id").keep(run),
            Venue::Level(level, _) => {
                let is_outdated = || matches!(self.rival(content, level), Err(NoRival::Outdated));
                if run.is_unassisted_win() && is_outdated() {
                    store.retire_best(level)?;
                }
                store.keep(run)
            }
        }
    }

    /// The best run of a level, if its seed still gives the same city under the same rules.
    pub fn rival(&self, content: &Content, level: LevelId) -> Result<Replay, NoRival> {
        let best = self.0.as_ref().and_then(|store| store.best(level)).ok_or(NoRival::Missing)?;
        let best = best.map_err(|error| match error {
            ReplayError::Newer { .. } => NoRival::Newer,
            _ => NoRival::Damaged,
        })?;
        let (level, setup) = (&content.levels[&level], &best.setup);
        let is_current = setup.mission == level.mission
            && setup.tuning == content.tuning
            && setup.city == mapgen::generate(&level.city, setup.seed);
        if is_current { Ok(best) } else { Err(NoRival::Outdated) }
    }

    /// The level of the data that was played last.
    pub fn newest(&self) -> Option<Replay> {
        self.0.as_ref()?.newest()
    }
}
