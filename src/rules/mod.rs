//! The game as pure functions: no files, pixels or clocks.
//!
//! `content` defines what there is, `mapgen` makes a city of a level, and `sim` plays it.
//! `campaign` and `modes` say which level comes next, and a `bot` can play any of them.
//! Whatever decides a game here is the same on every platform and in every release.

pub mod bot;
pub mod campaign;
pub mod content;
pub mod dice;
pub mod mapgen;
pub mod modes;
mod search;
pub mod sim;
pub mod units;
