//! Towns by name, against servers on loopback. No test here may use a usual address.

mod fairness;
mod fetching;
mod packs;
mod screens;
pub mod server;
mod troubles;
