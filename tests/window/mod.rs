//! The real window, under Xvfb, driven by real key presses. `tools/test` runs these.
//!
//! Each test has a display and a profile of its own. It waits for lines of the game's log and
//! never for a length of time, so a slow machine only makes it slower.

#![cfg(target_os = "linux")]

mod bare_machine;
mod batch;
mod choosing;
mod desktop;
mod editing;
mod finding;
mod game;
mod hardships;
mod playing;
mod pointing;
mod reloading;
