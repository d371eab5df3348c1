//! `progress.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::slot::Format;
use crate::campaign::Progress;
use crate::content::{LevelId, NodeId, WorldId};

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct SavedProgress {
    /// Each node that has been beaten.
    wins: Vec<Win>,
    /// Where the marker stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Win {
    world: WorldId,
    node: NodeId,
    level: LevelId,
    score: u64,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Place {
    world: WorldId,
    node: NodeId,
}

impl Format for SavedProgress {
    const NAME: &str = "progress";
    const VERSION: u64 = 1;
}

impl SavedProgress {
    /// The wins of both, and the newer place.
    pub fn merged_with(self, newer: &Progress) -> Self {
        let mut merged = Progress::from(self);
        for (world, node, level, score) in newer.wins() {
            merged.record_win(world, node, level, score);
        }
        let wins =
            merged.wins().map(|(world, node, level, score)| Win { world, node, level, score });
        let place = newer.place().or(merged.place()).map(|(world, node)| Place { world, node });
        Self { wins: wins.collect(), place }
    }
}

impl From<SavedProgress> for Progress {
    fn from(saved: SavedProgress) -> Self {
        let mut progress = Self::default();
        for win in saved.wins {
            progress.record_win(win.world, win.node, win.level, win.score);
        }
        if let Some(place) = saved.place {
            progress.set_place(place.world, place.node);
        }
        progress
    }
}
