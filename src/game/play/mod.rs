//! A level on the screen, whether a player, a bot or a replay gives the commands, and all that
//! opens over it. `results` turns its end into progress.

mod cards;
mod ceremony;
mod clear;
mod crossroads;
mod demo;
mod game_over;
mod grading;
mod held;
mod keep;
mod lesson;
mod level;
mod live;
mod monsters;
mod pause;
mod pick;
mod results;
mod watch;

pub(crate) use clear::Clear;
pub(crate) use crossroads::Crossroads;
pub(crate) use demo::Demo;
pub(crate) use game_over::GameOver;
pub(crate) use keep::Keep;
pub(crate) use level::Play;
pub(crate) use monsters::Monsters;
pub(crate) use pause::Pause;
pub(crate) use pick::Pick;
pub(crate) use watch::Watch;
