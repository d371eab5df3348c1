//! How a demolition job stands.

use serde::Serialize;

use super::State;
use crate::rules::units::{Heading, Seconds, Ticks, Tile};

/// A building is bitten once it has been pushed on for this long, so that none is by a brush.
const LEAN: Seconds = Seconds(0.5);

/// One move of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Bite {
    /// The tile of the building that is bitten.
    pub at: Tile,
    pub heading: Heading,
}

impl Bite {
    /// Where the monster stands to make it.
    pub(crate) fn footing(self) -> Tile {
        self.at.step(self.heading.reverse())
    }
}

#[derive(Clone, Default, Serialize)]
pub struct JobState {
    /// The buildings that must come down.
    pub to_fell: u32,
    /// The bite that the monster is lined up for, and how long it has been pushing there.
    pub aim: Option<Bite>,
    pub leant: Ticks,
    pub taken_back: u32,
    /// The game as it was before each bite, with no such list of its own.
    pub(in crate::rules::sim) before: Vec<State>,
}

impl JobState {
    /// Those that have been made and not taken back.
    pub fn bites(&self) -> u32 {
        self.before.len() as u32
    }

    /// How near the push is to being a bite, from 0 to 1.
    pub(crate) fn lean(&self) -> f32 {
        self.leant.0 as f32 / LEAN.ticks().0 as f32
    }
}
