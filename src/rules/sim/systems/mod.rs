//! The rules. Each file is one of them; `Game::step` runs them in order.
//!
//! `demolition`, `wrecking`, `scoring` and `energy` hold the consequences that several rules share.

pub mod blasts;
pub mod coop;
mod demolition;
pub mod energy;
pub mod goals;
pub mod movement;
pub mod outposts;
pub mod pedestrians;
pub mod phase;
pub mod pickups;
pub mod renewal;
pub mod roar;
mod scoring;
pub mod shots;
mod sighting;
pub mod spawning;
pub mod toppling;
pub mod traffic;
pub mod trample;
mod turns;
pub mod walking;
pub mod weapons;
mod wrecking;
