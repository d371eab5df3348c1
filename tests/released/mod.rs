//! The promises of a release: its cities, games, recordings, folders and profiles hold for ever.
//!
//! All that is compared with lies in `tests/fixtures/`, and was written by the release itself.
//! `tools/repin` adds what is missing there, and can change nothing that is present.

mod cities;
mod folders;
pub mod pins;
mod profile;
mod recordings;
