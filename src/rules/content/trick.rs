//! Tricks: named feats that multiply a combo.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::condition::{Casualty, Feat};
use super::effect::one;
use crate::rules::units::Seconds;

/// A named feat. It gives one of `fell` and `did`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Trick {
    /// The number that a patch calls it by.
    pub id: u32,
    /// What is called out.
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// How to do it, in a few words.
    #[schemars(length(min = 1, max = 60))]
    pub text: String,
    /// A monster brings one of these down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fell: Option<Casualty>,
    /// A monster does this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub did: Option<Feat>,
    /// What must bring the building or the enemy down. Left out, anything may.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Cause>,
    /// Whether the enemy must be an aircraft.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aircraft: bool,
    /// How many times; 1 if left out.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 100))]
    pub count: u32,
    /// Seconds from the first of those to the last. Left out, they must come at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 30))]
    pub within: Option<Seconds>,
    /// The monster's energy must be down to this percentage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 100))]
    pub energy: Option<f32>,
    /// Points for it, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
}

/// What tricks do to a combo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TrickRules {
    /// Seconds that a trick stays lit, unless the combo ends or a monster is hurt first.
    #[schemars(range(min = 1, max = 600))]
    pub lit: Seconds,
    /// What each trick that is lit multiplies the combo by.
    #[schemars(range(min = 1, max = 3))]
    pub boost: f32,
    /// The share of its points that a trick keeps each time that it is done again while it is lit.
    #[schemars(range(min = 0, max = 1))]
    pub fade: f32,
}
