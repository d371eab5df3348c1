//! A new demolition job, and what the solver makes of one.

use serde_json::{Value, json};

use super::Workshop;
use crate::rules::content::city::{Drawing, Terrain};
use crate::rules::content::{LevelId, Size};
use crate::rules::sim::{Game, Setup, Unsolved};
use crate::rules::units::{Extent, Grid, Tile};

const YARD: Extent = Extent::new(14, 14);

pub(super) fn first_record(id: LevelId) -> Value {
    json!({"id": id, "type": 12, "enemies": [], "bites": 3})
}

/// A road, and two towers and a house that one bite brings down.
pub(super) fn first_map() -> Drawing {
    let [house, .., tower] = Size::ALL;
    let terrain = Grid::from_fn(YARD, |tile| match (tile.x, tile.y) {
        (_, 10) => Terrain::Road,
        (4 | 6, 6) => Terrain::Building(tower),
        (8, 6) => Terrain::Building(house),
        _ => Terrain::Yard,
    });
    Drawing { start: Some(Tile::new(3, 10)), ..Drawing::of(terrain) }
}

impl Workshop {
    /// Nothing unless the level is a job, and has no error.
    pub(crate) fn job_par(&self, id: LevelId, seed: u64) -> Option<Result<u32, Unsolved>> {
        let level = self
            .seen
            .levels
            .get(&id)
            .filter(|it| it.mission.goal.is_job() && self.is_finished(id))?;
        let tuning = level.tuning(&self.tuning).into_owned();
        let game = Game::new(Setup::with_tuning(level, tuning, seed).into());
        Some(game.solver()?.answer().map(|answer| answer.len() as u32))
    }
}
