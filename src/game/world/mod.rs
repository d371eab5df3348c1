//! The world map, and the menus that open over it.

mod card;
mod heading;
mod map;
mod rematch;
mod reveal;
mod spots;
mod upgrades;
mod walker;

pub use map::WorldMap;
pub use rematch::Rematch;
pub use upgrades::Upgrades;
