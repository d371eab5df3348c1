//! The whole game, less its window: buttons in, sprites and sound cues out.
//!
//! Each *screen* is one file that says where to go next by returning a `Route`. The [`Shell`]
//! keeps a stack of them, so that menus can lie over a level, and they share one `Session`.
//! A `Visit` says which city is played and why, and `settle` turns its end into progress.

mod archive;
mod bindings;
mod bonus;
mod clear;
mod clock;
mod custom;
mod demo;
mod ending;
mod game_over;
mod join;
mod layer;
mod menu;
mod options;
mod pause;
mod play;
mod prize;
mod rampage;
mod rematch;
mod route;
mod screen;
mod session;
mod settle;
mod shell;
mod signal;
mod sounds;
mod title;
mod upgrades;
mod visit;
mod watch;
mod workbench;
mod world;
mod wreck;

pub use clock::Clock;
pub use route::Route;
pub use session::{Launch, Session};
pub use shell::Shell;
pub use signal::Signal;
pub use visit::Visit;

pub use crate::input::Button;
