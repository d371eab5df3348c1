//! Replays as files, in each format, as challenge links, and the folder in which the game keeps them.

mod challenge;
mod description;
mod file;
mod layout;
mod store;
mod tracks;
mod v1;

pub use challenge::{Challenge, RecordedRun};
pub(crate) use challenge::{ChallengeError, Rerun};
pub use file::ReplayError;
pub use store::ReplayStore;
pub(crate) use store::{KeepError, SetAside, StoredRun};
