//! The whole game, less its window: buttons in, sprites and sound cues out.
//!
//! Each *screen* is one file that says where to go next by returning a `Route`. The [`Shell`]
//! keeps a stack of them, so that menus can lie over a level, and they share one `Session`.
//! A `Visit` says which city is played and why, and `settle` turns its end into progress.

mod clear;
mod clock;
mod wreck;
mod visit;
mod upgrades;
mod settle;
mod rematch;
mod prize;
mod ending;
mod custom;
mod bonus;
mod archive;
mod controls;
mod demo;
mod game_over;
mod menu;
mod options;
mod pause;
mod play;
mod rampage;
mod route;
mod screen;
mod session;
mod shell;
mod sounds;
mod title;
mod watch;
mod workbench;
mod world;

pub use clock::Clock;
pub use controls::{Button, Controls};
pub use route::Route;
pub use visit::Visit;
pub use session::{Launch, Session};
pub use shell::Shell;
