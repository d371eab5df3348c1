//! Playing online, as a pure state machine: bytes and ticks in, bytes and a game out.
//!
//! The rules are deterministic, so only commands travel. The [`Host`] puts them in order, which
//! makes the *log*, and never waits for anyone. A [`Guest`] plays the log for its *sure* game, and
//! keeps a *forecast* some ticks ahead of that, on its own commands and the others' last. So joining
//! late, coming back and mending a drift are all "play the log".
//!
//! A *round* is one game in a room, and its *parcel* is all that a guest needs to start it. Every
//! message says all that the other side is not known to have, so any may be lost, repeated or late.

mod allowance;
mod download;
mod following;
mod forecast;
mod guest;
mod host;
mod inbox;
mod lead;
mod ledger;
mod lobby;
mod member;
mod message;
mod round;
mod tape;
#[cfg(test)]
mod tests;
mod track;

pub use guest::{Guest, Parting, Status};
pub use host::{Host, Letter};
pub use lobby::{Gesture, Lobby, Name, Occupant, Sitter};
pub use member::Peer;
pub(crate) use message::MOST_PARCEL_BYTES;
pub use message::Refusal;
pub use tape::Tape;
