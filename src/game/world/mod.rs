//! The world map, and the menus that open over it.

mod card;
mod carried;
mod heading;
mod map;
mod opening;
mod rematch;
mod reveal;
mod upgrades;
mod walker;

pub(crate) use map::WorldMap;
pub(crate) use rematch::Rematch;
pub(crate) use upgrades::Upgrades;
