//! What a host and a guest say to each other, and the limits on it.
//!
//! Every version must understand another's greeting and its refusal, so `Hello` and `Refused` stay
//! the first of their kinds, and `Version` the first refusal.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::lobby::{Gesture, Lobby, Name};
use super::track::Track;
use crate::rules::sim::{RulesVersion, Seat};
use crate::rules::units::Ticks;

/// It rises with any change to these messages, or to what the rules make of a setup.
const PROTOCOL: u32 = 1;

/// Commands and the log go out this often, and the rest this often.
pub(super) const OFTEN: u32 = 3;
pub(super) const SELDOM: u32 = 20;
/// The most that a guest runs ahead of the log that it has.
pub(super) const MOST_LEAD: u32 = 60;
/// Two hours.
pub(super) const LONGEST_ROUND: u32 = 2 * 60 * 60 * 60;

pub(super) const MOST_FROM_A_GUEST: usize = 1024;
pub(super) const MOST_FROM_A_HOST: usize = 40 << 10;
/// A parcel goes in chunks of this size, and a guest asks for so many at once.
pub(super) const CHUNK: usize = 32 << 10;
pub(super) const WINDOW: usize = 8;
pub(crate) const MOST_PARCEL_BYTES: usize = 64 << 20;

pub(super) fn version() -> Name<60> {
    format!(
        "{} (protocol {PROTOCOL}, rules {})",
        env!("CARGO_PKG_VERSION"),
        RulesVersion::LATEST as u32
    )
    .into()
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum FromGuest {
    Hello(Name<60>),
    Wishes {
        stamp: Ticks,
        name: Name,
        monster: usize,
        gesture: Option<(u8, Gesture)>,
    },
    Wants {
        round: u32,
        chunks: Vec<u32>,
    },
    /// It `has` so many ticks of the log, and its own commands start `from` this one.
    Commands {
        round: u32,
        has: u32,
        from: u32,
        track: Track,
    },
    Leaving,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum FromHost {
    Refused(Refusal),
    /// With the round that is on, if one is.
    Lobby {
        stamp: Ticks,
        lobby: Box<Lobby>,
        seat: usize,
        round: Option<RoundNotice>,
    },
    Chunk {
        round: u32,
        index: u32,
        bytes: Vec<u8>,
    },
    Log(Box<LogPart>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct RoundNotice {
    pub number: u32,
    /// The size of its parcel, and how many of its first chunks are those of the round before.
    pub bytes: usize,
    pub unchanged: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct LogPart {
    pub round: u32,
    pub from: u32,
    /// All of one length.
    pub tracks: [Track; Seat::COUNT],
    /// How long the whole log is, and whether it will grow no more.
    pub length: u32,
    pub is_final: bool,
    /// The end of the commands that the host has had from this guest.
    pub heard: u32,
    /// The latest tick at which the game's fingerprint was taken, and that.
    pub check: (u32, u64),
}

/// Why a guest is turned away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// With the host's own.
    Version(Name<60>),
    Full,
    Removed,
    /// It sent something malformed or huge, or too much.
    Rude,
    Closed,
    /// It was away for long, and a newcomer has its seat.
    Forfeited,
}

pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every list in a message has a length")
}

/// Nothing unless it is one whole message of at most so many bytes.
pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8], most: usize) -> Option<T> {
    if bytes.len() > most {
        return None;
    }
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}
