//! Bytes to checked values, and back: the data, the profile and replays.

pub mod disk;
pub mod load;
pub mod replay;
pub mod save;
