//! The rules. Each file is one of them; `Game::step` runs them in order.
//!
//! `wrecking`, `scoring` and `energy` hold the consequences that several rules share.

pub mod energy;
pub mod gunnery;
pub mod pedestrians;
pub mod pursuit;
pub mod roar;
mod scoring;
pub mod spawning;
pub mod stride;
pub mod toppling;
pub mod traffic;
pub mod trample;
pub mod verdict;
mod wrecking;
