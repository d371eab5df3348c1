//! Clocks, background work, the network and the built-in art. Nothing else in the library reads the time,
//! starts a thread or opens a connection, so a page, which does each its own way, changes only this folder.
//! Users' files have a seam of their own, in `files/storage/`.

pub(crate) mod clock;
pub(crate) mod jobs;
pub(crate) mod network;
pub(crate) mod resources;
