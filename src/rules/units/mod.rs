//! The words that every layer measures with: places on the flat map, and time.
//!
//! A [`Tile`] is a whole square of the map and a [`Point`] an exact place on it; screen pixels
//! have a type of their own in `art`. The rules count [`Ticks`], and people write [`Seconds`].

mod extent;
mod globe;
mod grid;
mod lot;
mod ranking;
mod space;
mod tile_set;
mod time;
mod vector;

pub(crate) use extent::Extent;
pub use globe::LatLon;
pub(crate) use globe::Plane;
pub(crate) use grid::Grid;
pub use lot::Lot;
pub(crate) use ranking::Ranking;
pub use space::Tile;
pub(crate) use space::{Heading, Point};
pub(crate) use tile_set::TileSet;
pub use time::{Seconds, TICKS_PER_SECOND, Ticks};
pub use vector::Portable;
pub(crate) use vector::serialize_vector;
