//! Bytes to checked values, and back: the data, the profile and replays.

pub(crate) mod disk;
pub(crate) mod load;
pub(crate) mod osm;
pub(crate) mod replay;
pub(crate) mod save;
pub(crate) mod tmx;
