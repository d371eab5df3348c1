//! Everything drawn flat on the glass, as lists of sprites: the HUD, the minimap, menus, and the
//! pictures behind the title and the world map.

mod chart;
mod hud;
mod island;
mod minimap;
mod skyline;
mod threats;
pub mod widgets;

pub use chart::Chart;
pub use hud::{Hud, LOW_ENERGY};
pub use island::draw_island;
pub use minimap::draw_flat_city;
pub use skyline::draw_skyline;
