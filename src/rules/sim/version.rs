//! Which rules a game is played by.
//!
//! A new rule is switched on by new, optional data, and then needs no version. One is added only
//! when the same setup and commands must give another game, and the old rule stays beside the new.

use serde::Serialize;
use strum::FromRepr;

use crate::rules::content::Boost;

/// A replay holds its number, and is played by those rules for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, FromRepr, Serialize)]
#[repr(u32)]
pub enum RulesVersion {
    One = 1,
}

impl RulesVersion {
    pub(crate) const LATEST: Self = Self::One;

    /// The pick-ups that the dice choose among, in the order that the dice and the hash take them.
    pub(crate) fn boosts(self) -> &'static [Boost] {
        match self {
            Self::One => &[Boost::Frenzy, Boost::Swift, Boost::Ward, Boost::Feast],
        }
    }
}
