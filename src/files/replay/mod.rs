//! Recorded games.
//!
//! A [`Replay`] holds a game's whole setup and its commands, so no edit to the data can break it.
//! It also holds *checks*, short fingerprints taken along the way, by which [`Playback`] finds
//! the first tick at which today's rules differ from those that it was recorded under.

mod description;
mod file;
mod layout;
mod playback;
mod record;
mod recorder;
mod store;
mod tracks;
mod v1;

pub use file::ReplayError;
pub use playback::{Divergence, Playback};
pub(crate) use record::along_path;
pub use record::{Replay, Verdict};
pub use recorder::Recorder;
pub use store::ReplayStore;
pub(crate) use store::{KeepError, SetAside, StoredRun};
