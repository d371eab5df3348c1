//! Where the game meets the machine.
//!
//! `cli` is the terminal, which all three programs share. `desktop` is the window and the
//! devices: the only part that needs ggez, a system package or the feature `game`.

pub(crate) mod cli;
#[cfg(feature = "game")]
pub(crate) mod desktop;
