//! Bytes to checked values, and back: the data, packs, the profile and replays.

pub(crate) mod bundle;
pub(crate) mod draft;
pub(crate) mod export;
pub(crate) mod link;
pub(crate) mod load;
pub(crate) mod osm;
pub(crate) mod output;
pub(crate) mod panics;
pub(crate) mod parcel;
pub(crate) mod places;
pub(crate) mod proof;
pub(crate) mod relay;
pub(crate) mod replay;
pub(crate) mod save;
pub(crate) mod sheets;
pub(crate) mod storage;
pub(crate) mod tmx;
