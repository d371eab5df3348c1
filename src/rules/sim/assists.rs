//! Help that a player may ask for. A score that was made with any is marked.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Assists {
    /// In percent. It only spaces the ticks out, so the rules never read it.
    #[schemars(range(min = Assists::SLOWEST, max = Assists::FULL_SPEED))]
    pub speed: u8,
    /// Energy does not fall by itself.
    pub no_drain: bool,
    /// Energy never falls.
    pub invincible: bool,
    /// A bot plays for the player. The rules never read this either.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

impl Assists {
    pub(crate) const SLOWEST: u8 = 50;
    pub(crate) const FULL_SPEED: u8 = 100;
    pub const NONE: Self =
        Self { speed: Self::FULL_SPEED, no_drain: false, invincible: false, bot: false };
    pub const INVINCIBLE: Self = Self { invincible: true, ..Self::NONE };

    pub fn any(self) -> bool {
        self != Self::NONE
    }
}

impl Default for Assists {
    fn default() -> Self {
        Self::NONE
    }
}
