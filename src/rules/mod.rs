//! The game as pure functions: no files, pixels or clocks.
//!
//! `content` defines what there is, `mapgen` makes a city of a level, and `sim` plays it.
//! `campaign` and `modes` say which level comes next, and a `bot` can play any of them.
//! `netplay` keeps one game the same on several machines, and
//! `puzzles` are the bonus games that are solved by thought.
//! Whatever decides a game here is the same on every platform and in every release.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

pub(crate) mod bot;
pub(crate) mod campaign;
pub(crate) mod content;
pub(crate) mod dice;
pub(crate) mod drafting;
pub(crate) mod feasibility;
pub(crate) mod hometown;
pub(crate) mod mapgen;
pub(crate) mod matchplay;
pub(crate) mod modes;
pub(crate) mod netplay;
pub(crate) mod puzzles;
pub(crate) mod sim;
pub(crate) mod units;
