//! The isometric mirror of the flat world: a game's state and events in, a list of sprites out.
//!
//! Each drawn thing takes its place from its 2D twin through `projection`. A [`Scene`] also keeps
//! what is only for show, such as the camera, particles and wrecks. It has dice of its own and
//! can only read the game, so nothing here can change how one ends.

mod accessibility;
mod active_effects;
mod army;
mod atmosphere;
mod boss;
mod boss_figure;
#[cfg(test)]
mod boss_tests;
mod buildings;
mod camera;
mod contest;
mod crowd;
mod cutaway;
mod daylight;
mod draw_list;
mod dust;
mod effect_materials;
mod effects;
mod entrance;
mod facades;
mod figure;
mod firelight;
mod flames;
mod ghost;
mod ground_pages;
mod growths;
mod gunfire;
mod job;
mod landscape;
mod marks;
mod miniature;
mod model;
mod moves;
mod openings;
mod overlay;
mod particles;
mod player_markers;
mod portrait;
mod projection;
mod props;
mod pyrotechnics;
mod rails;
mod remains;
mod scene;
mod sights;
mod signs;
#[cfg(test)]
mod stage;
#[cfg(test)]
mod tests;
mod thumbnails;
mod tide;
mod tileset;
mod townscape;
mod trains;
mod tremors;
mod weather;
mod wreck;

pub(crate) use accessibility::Accessibility;
pub(crate) use army::RIVAL;
pub(crate) use draw_list::{DrawList, Pool};
pub(crate) use entrance::entering;
pub(crate) use facades::monument_frame;
pub use figure::decode_scenery;
#[cfg(feature = "game")]
pub(crate) use figure::decode_shared;
pub(crate) use figure::{cruising_height, decode_figures, decode_style, figure, likeness, stature};
pub(crate) use landscape::{Plot, draw_plot};
pub(crate) use miniature::miniature;
pub(crate) use model::{Model, frame_tiles, tint};
pub(crate) use overlay::draw_overlay;
pub(crate) use player_markers::{ghost_color, seat_name, seat_paint};
pub use portrait::Portrait;
pub(crate) use projection::{View, facing_row, project, unproject};
pub(crate) use props::Stuff;
pub(crate) use remains::burn;
pub(crate) use scene::Scene;
pub(crate) use signs::WARD;
pub(crate) use thumbnails::{THUMBNAIL, enemy_thumbnail, thumbnail};
pub(crate) use tide::tide_color;
pub(crate) use tileset::Tileset;
pub(crate) use weather::draw_weather;
pub(crate) use wreck::{Crash, CrashKind, Crop};
