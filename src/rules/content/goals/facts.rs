//! What a goal is judged by.

use serde::Serialize;

use super::census::Census;
use crate::rules::units::{Ticks, Tile};

/// What the rules count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub score: u64,
    /// The part of the score that was given for energy left at the win.
    pub energy_bonus: u64,
    pub destruction: u32,
    /// Wrecks in the running combo.
    pub combo: u32,
    pub combo_until: Ticks,
    pub best_combo: u32,
    pub buildings: u32,
    pub people: u32,
    pub cars: u32,
    pub enemies: u32,
    /// Times that a monster was hurt or caught in a beam.
    pub hurts: u32,
}

/// What the rules count for the present goal alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct GoalProgress {
    /// Trains derailed, alarms silenced, or hundredths of a journey.
    pub done: u32,
    /// What a rival has eaten.
    pub rival: u32,
    /// When the ringing alarm must be silent.
    pub deadline: Option<Ticks>,
    /// Whether a runaway has crashed, or a train has got through.
    pub is_spoilt: bool,
}

/// The level is won when `done` reaches `total`, and lost when no time is left or it is forfeit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    pub done: u32,
    pub total: u32,
    pub time_left: Option<Ticks>,
    /// Until something that the player must be ready for.
    pub countdown: Option<Ticks>,
    /// How much of `total` someone else has done.
    pub rival: Option<u32>,
    pub is_forfeit: bool,
}

impl Standing {
    pub(crate) fn untimed(done: u32, total: u32) -> Self {
        Self { done, total, time_left: None, countdown: None, rival: None, is_forfeit: false }
    }

    /// How near the goal is, from 0 to 1.
    pub fn share(self) -> f32 {
        (self.done as f32 / self.total.max(1) as f32).min(1.0)
    }
}

/// What a level's city is sure to have, whatever the seed.
#[derive(Clone, Copy)]
pub struct CityFacts {
    /// Where the tuning is known.
    pub destruction: Option<u32>,
    pub connections: u32,
    /// Or a monument.
    pub has_landmark: bool,
    pub has_tower: bool,
    pub census: Census,
    pub has_districts: bool,
    pub has_river: bool,
    pub has_railway: bool,
    /// Whether someone drew it, so that no dial changes it.
    pub is_drawn: bool,
    /// The towers and special buildings that are asked for, and the lots that they leave at worst.
    pub sites: u32,
    pub spare_lots: i32,
    /// In a drawn city, the fewest steps from a connection to the one farthest from it.
    pub shortest_run: Option<u32>,
    /// It counts towards nothing above.
    pub overseas: Option<Overseas>,
}

/// What stands on islands that no phase reaches.
#[derive(Clone, Copy)]
pub struct Overseas {
    /// One of its buildings.
    pub at: Tile,
    pub destruction: u32,
    /// Or a monument.
    pub has_landmark: bool,
    /// How many times the monster must grow before it wades, if it ever does.
    pub growths: Option<usize>,
}

impl CityFacts {
    /// For a monster that has grown this many times.
    pub(crate) fn within_reach(self, growths: usize) -> Self {
        let is_waded = |it: &Overseas| it.growths.is_some_and(|needed| needed <= growths);
        let Some(overseas) = self.overseas.filter(is_waded) else { return self };
        let destruction = self.destruction.map(|held| held.saturating_add(overseas.destruction));
        let has_landmark = self.has_landmark || overseas.has_landmark;
        Self { destruction, has_landmark, overseas: None, ..self }
    }
}
