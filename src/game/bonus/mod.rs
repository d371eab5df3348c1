//! Bonus stops: the screen that plays one of the `games`, the one that announces its prize, and the title's list.

mod games;
mod list;
mod prize;
mod stop;

pub(crate) use list::BonusList;
pub(crate) use prize::Prize;
pub(crate) use stop::BonusStop;
