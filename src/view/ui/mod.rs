//! Everything drawn flat on the glass, as lists of sprites: the HUD, the minimap, menus, and the
//! pictures behind the title and the world map.
//!
//! In a level, all that is said is a *line* in the one queue of `speech`. Words keep off the
//! *obstacles*, which are the monsters and what is falling, by way of a `placement`.

mod announcements;
mod callouts;
mod caption;
mod chart;
mod gauges;
mod gestures;
mod grade;
mod hints;
mod hud;
mod hud_fading;
mod island;
mod job;
mod line;
mod lit_tricks;
mod meter;
mod minimap;
mod monument_bar;
mod obstacles;
mod paragraph;
mod placement;
mod player_names;
mod ranks;
mod report;
mod score;
mod scoreboard;
mod signpost;
mod skyline;
mod speech;
mod street_map;
mod swatches;
mod tags;
mod threats;
mod tips;
pub(crate) mod widgets;

pub(crate) use chart::{Chart, News};
pub(crate) use gauges::is_fading;
pub(crate) use gestures::gesture_words;
pub(crate) use grade::{draw_grade, draw_grade_badge, grade_color, grade_letter};
pub(crate) use hints::KeyNames;
pub(crate) use hud::{Backdrop, Hud};
pub(crate) use island::{Figure, Outlook, draw_island};
pub(crate) use meter::LAST_SECONDS;
pub(crate) use minimap::flat_city;
pub(crate) use paragraph::Paragraph;
pub(crate) use player_names::PlayerNames;
pub(crate) use ranks::{draw_badge, ranked_name};
pub(crate) use report::draw_report;
pub(crate) use scoreboard::points;
pub(crate) use skyline::{draw_awakening, draw_bedtime, draw_skyline};
pub(crate) use street_map::StreetMap;
pub use swatches::swatches;
