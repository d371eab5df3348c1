//! How each trick stands.

use std::collections::VecDeque;

use serde::Serialize;

use crate::rules::content::Trick;
use crate::rules::units::Ticks;

#[derive(Clone, Debug, Serialize)]
pub struct TrickState {
    /// When each deed that may yet count towards it was done, the earliest first.
    pub deeds: VecDeque<Ticks>,
    /// It multiplies the combo until this.
    pub lit_until: Ticks,
    /// How often it has been done again since it was lit.
    pub repeats: u32,
    /// No deed counts before this, so that one long feat is not many.
    pub rests_until: Ticks,
    /// In the whole game.
    pub times: u32,
}

impl TrickState {
    pub(in crate::rules::sim) fn new(trick: &Trick) -> Self {
        let deeds = VecDeque::with_capacity(trick.count as usize);
        Self { deeds, lit_until: Ticks(0), repeats: 0, rests_until: Ticks(0), times: 0 }
    }

    pub fn is_lit(&self, now: Ticks) -> bool {
        now < self.lit_until
    }
}
