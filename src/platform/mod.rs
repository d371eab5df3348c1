//! Clocks, background work and the built-in art. Nothing else in the library reads the time or
//! starts a thread, so a page, which has no threads and fetches its art, changes only this folder.
//! Users' files have a seam of their own, in `files/storage/`.

pub(crate) mod clock;
pub(crate) mod jobs;
pub(crate) mod resources;
