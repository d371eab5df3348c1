//! A level on the screen, whether a player, a bot or a replay gives the commands, and all that
//! opens over it. `results` turns its end into progress.

mod cards;
mod ceremony;
mod challenge;
mod clear;
mod clip;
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
mod share;
mod start;
mod watch;

pub(crate) use cards::Strip;
pub(crate) use challenge::ChallengeCard;
pub(crate) use clear::Clear;
pub use clip::ClipMaker;
pub(crate) use crossroads::Crossroads;
pub(crate) use demo::Demo;
pub(crate) use game_over::GameOver;
pub(crate) use keep::Keep;
pub(crate) use level::Play;
pub(crate) use live::LiveGame;
pub(crate) use monsters::Monsters;
pub(crate) use pause::Pause;
pub(crate) use pick::Pick;
pub(crate) use results::enter_round;
pub(crate) use share::Share;
pub(crate) use watch::Watch;
