//! Cities as maps for the editor Tiled.
//!
//! A tile of a tileset means what its *class* says, so a map may use any tileset. Each class that
//! means something is a [`Brush`]. Tile layers hold the ground, the one-tile buildings, the
//! districts and the lanes; objects are the wide buildings, the markers and the names.
//!
//! A file is read in steps: `json` turns Tiled's other syntax into tags, `guard` leaves only what the
//! `tiled` crate can safely parse, and `layers` and `objects` put each thing where Tiled draws it.
//! `text` reads a smaller form with the same classes, for maps that are typed. `write` makes a whole new
//! file, and `repaint` changes one that is there.

mod brush;
mod catalogue;
mod cells;
mod document;
mod guard;
mod json;
mod layers;
mod markup;
mod objects;
mod outline;
mod projection;
mod read;
mod references;
mod repaint;
mod save;
mod text;
mod things;
mod tileset;
mod write;

pub(crate) use brush::Brush;
pub(crate) use catalogue::Catalogue;
pub(crate) use read::{TiledMap, read};
pub(crate) use references::references;
pub(crate) use repaint::repainted;
pub(crate) use save::save;
pub use save::save_to;
pub(crate) use text::read_text;
pub(crate) use write::{files, is_own_work};

/// In the map's properties, so that a later format can be told from this one.
const VERSION_KEY: &str = "polterex";
const VERSION: i32 = 1;

/// The tile layers that are read, bottom first.
const LAYERS: [&str; 4] = ["ground", "buildings", "districts", "lanes"];

/// Why a file cannot be read.
type Refusal = Box<dyn std::error::Error + Send + Sync>;
