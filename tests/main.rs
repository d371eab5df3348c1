//! The tests from outside the library, as one program, so that it is linked once.
//!
//! `soak/` and `memory.rs` are programs of their own, because each replaces the allocator.

mod campaign;
mod files;
#[path = "shared/network.rs"]
mod network;
mod online;
mod places;
mod programs;
mod released;
mod saving;
mod source;
#[path = "shared/survey.rs"]
mod survey;
#[cfg(feature = "game")]
mod window;
