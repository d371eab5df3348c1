//! Mutations: when this happens, do that.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effect::Effect;
use crate::rules::units::Seconds;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct MutationId(pub u32);

/// Something new that a monster does, for the rest of a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mutation {
    /// The number that a level's `mutations` calls it by.
    pub id: MutationId,
    /// What the game calls it.
    #[schemars(length(min = 1, max = 30))]
    pub name: String,
    /// What the game says that it does.
    #[schemars(length(min = 1, max = 120))]
    pub text: String,
    /// Its picture: a column of `ui/mutation.png`; 0 if left out.
    #[serde(default)]
    #[schemars(range(min = 0, max = 31))]
    pub icon: u32,
    /// Makes it a fusion, which is never offered, and comes with holding both of these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fuses: Option<[MutationId; 2]>,
    /// What sets it off.
    pub when: Trigger,
    /// Seconds before it can be set off again.
    #[schemars(range(min = 0.2, max = 120))]
    pub rest: Seconds,
    /// What it does, from where it was set off.
    #[schemars(length(min = 1, max = 8))]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Trigger {
    Always,
    Bite,
    Collapse,
    Topple,
    Squash,
    Car,
    Wreck,
    Roar,
    Phase,
    Hurt,
}
