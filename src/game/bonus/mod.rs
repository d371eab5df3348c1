//! A bonus stop: the screen that plays one of the `games`, and the one that announces its prize.

mod games;
mod prize;
mod stop;

pub(crate) use prize::Prize;
pub(crate) use stop::BonusStop;
