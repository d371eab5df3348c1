//! Clocks and background work. Nothing else in the library reads the time or starts a thread, so a
//! platform that lacks either changes only this folder. Files have a seam of their own, in
//! `files/storage/`.

pub(crate) mod clock;
pub(crate) mod jobs;
