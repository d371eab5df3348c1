//! A real town by its name or its place, from two services on the network.
//!
//! A *geocoder* that speaks as Photon does turns words into points. *Vector tiles* of the OpenMapTiles
//! schema give the streets and buildings round a point. Those are read as OpenStreetMap's tags, sewn
//! together at the tiles' edges, and built into a town just as a file is.
//!
//! Nothing here waits: a [`Search`] or a [`Download`] is advanced until it is done.

mod clipping;
mod download;
mod error;
mod file;
mod geocoder;
mod labels;
mod map_tile;
mod mercator;
mod query;
mod schema;
mod seams;
mod service;
#[cfg(test)]
mod tests;
mod tile_json;
mod tile_store;

pub(crate) use download::{Download, TownPlan};
pub use error::PlaceError;
pub(crate) use file::FileDownload;
pub(crate) use geocoder::{Geocoder, Place, Search};
pub(crate) use map_tile::MapTile;
pub(crate) use mercator::{TileId, in_tiles, metres_a_tile, place_of};
pub(crate) use query::Query;
pub use service::Address;
pub(crate) use service::ServiceKind;
pub(crate) use tile_store::TileStore;
