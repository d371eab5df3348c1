//! Polterex.

pub mod bot;
pub mod cli;
pub mod sim;
pub mod content;
pub mod dice;
pub mod mapgen;
pub mod units;
