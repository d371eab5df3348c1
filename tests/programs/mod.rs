//! The three programs, run as a script runs them: their flags, statuses, JSON keys and pictures.
//!
//! Nothing here needs a display, and nothing depends on the built-in campaign or on a game's score.

mod balance;
pub mod bench;
mod cities;
mod conventions;
mod events;
#[cfg(feature = "game")]
mod game;
mod games;
mod guide;
mod jobs;
mod links;
mod mastery;
mod names;
mod packs;
mod pictures;
mod plans;
mod puzzles;
mod shipping;
mod towns;
mod worlds;
mod writing;
