//! Where the game meets the machine.
//!
//! `cli` is the terminal, which all three programs share, and `mapgen` the one that previews cities.
//! `desktop` is the window and the devices: the only part that needs ggez, a system package or the
//! feature `game`. `web` is its twin in a page, and `shell` is what the two have in common.

pub(crate) mod cli;
#[cfg(feature = "game")]
pub(crate) mod desktop;
pub(crate) mod mapgen;
#[cfg(any(feature = "game", target_family = "wasm"))]
mod shell;
#[cfg(target_family = "wasm")]
pub(crate) mod web;
