//! Polterex.

pub mod cli;
pub mod content;
pub mod dice;
pub mod mapgen;
pub mod units;
