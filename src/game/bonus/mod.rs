//! The two bonus stops: a sliding-tile `Puzzle` and a `Fall` from space.
//!
//! Each keeps its rules in a small type that knows nothing of pictures or sounds, and wraps that
//! as a `Bonus`, which a screen ticks and draws. The screen announces the result and the reward.

mod banner;
mod fall;
mod game;
mod prize;
mod puzzle;
mod sky;
mod stop;
#[cfg(test)]
mod tests;
mod wreck;

pub(crate) use prize::Prize;
pub(crate) use stop::BonusStop;
