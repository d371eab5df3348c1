//! Recorded games.
//!
//! A [`Replay`] holds a game's whole setup and its commands, so no edit to the data can break it.
//! It also holds *checks*, short fingerprints taken along the way, by which [`Playback`] finds
//! the first tick at which today's rules differ from those that it was recorded under.

mod description;
mod file;
mod playback;
mod record;
mod recorder;
mod store;
mod tracks;
mod v1;

pub use file::ReplayError;
pub use playback::{Divergence, Playback};
pub use record::{Replay, RunOutcome, Verdict, along_path};
pub use recorder::Recorder;
pub use store::{KeepError, ReplayStore, SetAside};
