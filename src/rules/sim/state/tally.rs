//! How a game is going, and how it ended.

use crate::rules::units::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    /// The drain took the last of the energy.
    Starved,
    Shot,
    TimeUp,
    /// A truck left the city.
    Escaped,
}
