//! The player's recorded runs, as the screens need them.

use std::error::Error;

use super::visit::{Entry, Venue};
use crate::content::{Content, LevelId};
use crate::mapgen;
use crate::replay::{Replay, ReplayError, Shelf};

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

/// Without a shelf it keeps nothing.
pub struct Archive(pub Option<Shelf>);

impl Archive {
    /// Each mode has a shelf of its own, since its cities' numbers are not those of levels.
    /// So do levels played by their ids, which leave the campaign untouched.
    pub fn keep(
        &self,
        content: &Content,
        venue: Venue,
        run: &Replay,
    ) -> Result<(), Box<dyn Error>> {
        let Some(shelf) = &self.0 else { return Ok(()) };
        match venue {
            Venue::Mode(mode) => shelf.section(mode.name()).keep(run),
            Venue::Level(_, Entry::Id) => shelf.section("by-id").keep(run),
            Venue::Level(level, _) => {
                let is_outdated = || matches!(self.rival(content, level), Err(NoRival::Outdated));
                if run.is_unassisted_win() && is_outdated() {
                    shelf.retire_best(level)?;
                }
                shelf.keep(run)
            }
        }
    }

    /// The best run of a level, if its seed still gives the same city under the same rules.
    pub fn rival(&self, content: &Content, level: LevelId) -> Result<Replay, NoRival> {
        let best = self.0.as_ref().and_then(|shelf| shelf.best(level)).ok_or(NoRival::Missing)?;
        let best = best.map_err(|error| match error {
            ReplayError::Newer { .. } => NoRival::Newer,
            _ => NoRival::Damaged,
        })?;
        let (level, setup) = (&content.levels[&level], &best.setup);
        let is_current = setup.mission == level.mission
            && setup.tuning == content.tuning
            && setup.city == mapgen::generate(&level.plan, setup.seed);
        if is_current { Ok(best) } else { Err(NoRival::Outdated) }
    }

    /// The level of the data that was played last.
    pub fn newest(&self) -> Option<Replay> {
        self.0.as_ref()?.newest()
    }
}
