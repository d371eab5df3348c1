//! A level on the screen, whether a player, a bot or a replay gives the commands, and all that
//! opens over it. `settle` turns its end into progress.

mod clear;
mod demo;
mod game_over;
mod level;
mod live;
mod panel;
mod pause;
mod settle;
mod watch;

pub use clear::Clear;
pub use demo::Demo;
pub use game_over::GameOver;
pub use level::Play;
pub use panel::TunerPanel;
pub use pause::Pause;
pub use watch::Watch;
