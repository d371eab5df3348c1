//! Why a place gave no town, and what to do about it.

use crate::platform::network::PATIENCE;
use crate::rules::units::LatLon;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaceError {
    #[error("{host} {trouble}")]
    Server { host: String, trouble: Trouble },
    #[error("{0:?} is not an address; write one that begins with https:// or http://")]
    NotAnAddress(String),
    #[error("no place was given; type a name, an address or coordinates")]
    Blank,
    #[error("that is longer than the limit of {0} letters")]
    TooLong(usize),
    #[error("those coordinates are not on Earth; write a latitude to 90, then a longitude to 180")]
    NotOnEarth,
    #[error(
        "that link has no place in it; show the place on openstreetmap.org, and copy the address that has #map="
    )]
    LinkWithoutPlace,
    #[error("no place is called {0:?}; try it with its town or its country")]
    NoSuchPlace(String),
    #[error("{0} is too near a pole: the map stops at 85° north and south")]
    Polar(LatLon),
    #[error("that square needs {0} tiles, and the limit is {1}; choose a smaller one")]
    TooManyTiles(usize, usize),
    #[error("there is only open water at {0}; choose a place on land")]
    OpenWater(LatLon),
    #[error("no streets are mapped round {0}; choose another place, or a larger square")]
    NoStreets(LatLon),
}

/// Each follows the name of a host.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("cannot be reached ({0}); check the network, and try again")]
    Unreachable(String),
    #[error("timed out: it was silent, or took over {} seconds; try again later", PATIENCE.as_secs())]
    Late,
    #[error("sent more than the limit of {0} MiB")]
    TooLarge(usize),
    #[error("has had too many requests (429); try again in {0} seconds")]
    Busy(u64),
    #[error("has nothing at that address (404); check the address")]
    NotFound,
    #[error("refused the request ({0}); check the address, and any key that it needs")]
    Refused(u16),
    #[error("has a fault of its own ({0}); try again later")]
    Failed(u16),
    #[error(
        "sent a web page, not data; check the address, and whether this network wants a sign-in"
    )]
    WebPage,
    #[error("sent an empty answer; try again later")]
    Empty,
    #[error("sent something other than {0} ({1}); check the address")]
    Foreign(&'static str, String),
    #[error("sent a damaged tile ({0}); try again later")]
    Damaged(String),
    #[error("sent a tile with more than the limit of {0} points or shapes")]
    TooDetailed(usize),
    #[error("has tiles only as far as zoom {0}, and buildings need 14")]
    TooCoarse(u8),
    #[error("has no map of {0}: its tiles there are empty or missing (404). It may be open sea")]
    NoMap(LatLon),
    #[error("has an empty or missing tile (404) in the middle of that town; try again later")]
    Gap,
}

impl Trouble {
    /// A library's words may quote what the server sent.
    pub(super) fn foreign(wanted: &'static str, cause: impl ToString) -> Self {
        Self::Foreign(wanted, brief(cause))
    }

    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(brief(cause))
    }
}

pub(super) fn brief(words: impl ToString) -> String {
    words.to_string().chars().filter(|it| !it.is_control()).take(120).collect()
}
