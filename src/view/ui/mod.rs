//! Everything drawn flat on the glass, as lists of sprites: the HUD, the minimap, menus, and the
//! pictures behind the title and the world map.

mod boss_banner;
mod bulletin;
mod chart;
mod gauges;
mod hints;
mod hud;
mod hud_fading;
mod island;
mod meter;
mod minimap;
mod paragraph;
mod report;
mod signpost;
mod skyline;
mod swatches;
mod threats;
mod tips;
pub(crate) mod widgets;

pub(crate) use chart::{Chart, News};
pub(crate) use gauges::is_fading;
pub(crate) use hints::KeyNames;
pub(crate) use hud::Hud;
pub(crate) use island::{Figure, Outlook, draw_island};
pub(crate) use meter::LAST_SECONDS;
pub(crate) use minimap::draw_flat_city;
pub(crate) use paragraph::Paragraph;
pub(crate) use report::draw_report;
pub(crate) use skyline::{draw_awakening, draw_bedtime, draw_skyline};
pub use swatches::swatches;
pub(crate) use tips::Tips;
