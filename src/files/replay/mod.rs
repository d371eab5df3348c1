//! Replays as files, in each format, and the folder in which the game keeps them.

mod description;
mod file;
mod layout;
mod store;
mod tracks;
mod v1;

pub use file::ReplayError;
pub use store::ReplayStore;
pub(crate) use store::{KeepError, SetAside, StoredRun};
