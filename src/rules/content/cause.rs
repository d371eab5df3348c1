//! How a building or an enemy came to fall.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumCount,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Cause {
    // Any blow struck from a standstill.
    Bite,
    Trample,
    Plough,
    Dive,
    // Carried off, or struck by what was.
    Drop,
    // Batted, or struck by what was.
    Bat,
    Topple,
    Car,
    Roar,
    Phase,
    Depot,
    Fire,
    Train,
    Monument,
    Growth,
    Mutation,
    // One of the level's events.
    Event,
    // A boss, as it is shoved or as it dies.
    Boss,
    // A titan's own move.
    Move,
    // The army's own shell or missile, sent or led back.
    Shot,
    // An enemy's own charge into a wall, or its own harpoon's line.
    Blunder,
}
