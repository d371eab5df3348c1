//! Everything drawn flat on the glass, as lists of sprites: the HUD, the minimap, menus, and the
//! pictures behind the title and the world map.

mod chart;
mod gauges;
mod hints;
mod hud;
mod island;
mod meter;
mod minimap;
mod paragraph;
mod report;
mod skyline;
mod threats;
pub mod widgets;

pub use chart::{Chart, News};
pub use gauges::is_fading;
pub use hints::KeyNames;
pub use hud::Hud;
pub use island::{Figure, Outlook, draw_island};
pub use meter::LAST_SECONDS;
pub use minimap::draw_flat_city;
pub use paragraph::Paragraph;
pub use report::draw_report;
pub use skyline::{draw_bedtime, draw_skyline};
