//! Why a file gave no town, and what to do about it.

use std::io;

use crate::rules::units::LatLon;

const EXPORT: &str =
    "find your town on openstreetmap.org, press Export, and use the map.osm that it saves";

#[derive(Debug, thiserror::Error)]
pub enum OsmError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("it is {0}, not OpenStreetMap data; {EXPORT}")]
    Foreign(&'static str),
    #[error("it is packed with {0}; unpack it, and use the file inside")]
    Packed(&'static str),
    #[error("it is cut short or damaged ({0}); download it again")]
    Damaged(String),
    #[error("the server gave up before the end ({0}); export a smaller area")]
    Abandoned(String),
    #[error("the server stopped part of the way through, and said {0:?}; download it again")]
    Broken(String),
    #[error("it is a history file, with every past version of the map; {EXPORT}")]
    History,
    #[error(
        "its blocks are packed with lz4 or zstd, not zlib; repack it with: osmium cat -o new.osm.pbf"
    )]
    OtherPacking,
    #[error(
        "it names its streets but has none of their points, as Overpass does with \"out center\"; ask for \"out geom\""
    )]
    NoPoints,
    #[error("it is larger than the limit of {0} GiB; download one region, not more")]
    TooLarge(u64),
    #[error(
        "it is larger than {0} GiB, which is too much to search for a town; choose one with --around LAT,LON"
    )]
    TooLargeToSearch(u64),
    #[error(
        "that part has more than the limit of {0} points; choose a smaller one with --around and --metres"
    )]
    TooDetailed(usize),
    #[error(
        "it has nothing near {wanted}: its data lies round {found}; give --around as latitude, then longitude"
    )]
    Elsewhere { wanted: LatLon, found: LatLon },
    #[error("{}", match .0 {
        Some(place) => format!("it has no streets round {place}; move --around, or raise --metres"),
        None => format!("it has no streets; {EXPORT}"),
    })]
    NoStreets(Option<LatLon>),
}

impl OsmError {
    pub(super) fn broken(words: &str) -> Self {
        Self::Broken(format!("{:.200}", words.trim()))
    }

    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}
