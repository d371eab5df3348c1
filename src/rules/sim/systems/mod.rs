//! The rules. Each file is one of them; `Game::step` runs them in order.
//!
//! `demolition`, `wrecking`, `loads`, `scoring` and `energy` hold the consequences that several rules share.

pub(crate) mod active_effects;
pub(crate) mod alarms;
pub(crate) mod blasts;
pub(crate) mod bosses;
mod conditions;
pub(crate) mod contest;
pub(crate) mod coop;
mod crushing;
pub(super) mod demolition;
pub(crate) mod energy;
pub(crate) mod engines;
pub(crate) mod fire;
pub(crate) mod goals;
pub(crate) mod growth;
pub(crate) mod job;
mod loads;
pub(crate) mod locomotion;
pub(crate) mod movement;
pub(crate) mod moves;
pub(crate) mod mutating;
mod offers;
pub(crate) mod outposts;
pub(crate) mod pedestrians;
pub(crate) mod phase;
pub(crate) mod pickups;
pub(crate) mod renewal;
mod resistance;
pub(crate) mod roar;
pub(crate) mod runway;
pub(crate) mod scoring;
pub(crate) mod script;
pub(crate) mod shots;
mod sighting;
pub(crate) mod solidity;
pub(crate) mod spawning;
pub(crate) mod tide;
pub(crate) mod toppling;
pub(crate) mod traffic;
pub(crate) mod trains;
pub(crate) mod trample;
pub(crate) mod tricks;
mod turns;
pub(crate) mod weapons;
mod wrecking;
