//! The whole game, less its window: buttons in, sprites and sound cues out.
//!
//! Each *screen* is one file that says where to go next by returning a `Route`. The [`Shell`]
//! keeps a stack of them, so that menus can lie over a level, and they share one `Session`.

mod clear;
mod clock;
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
pub use route::{Route, Visit};
pub use session::{Launch, Session};
pub use shell::Shell;
