//! Whose doing a fall is, and how much each cause has wrecked.

use serde::Serialize;
use strum::{EnumCount, VariantArray};

use super::seat::Seat;
use crate::rules::content::Cause;

/// Who is fed by a blow, and what kind of blow it is.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Culprit {
    pub seat: Seat,
    pub cause: Cause,
}

/// Destruction, by its cause. The rules never read it.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Causes([u32; Cause::COUNT]);

impl Cause {
    pub(super) fn by(self, seat: Seat) -> Culprit {
        Culprit { seat, cause: self }
    }
}

impl Causes {
    pub(super) fn add(&mut self, cause: Cause, destruction: u32) {
        self.0[cause as usize] = self.0[cause as usize].saturating_add(destruction);
    }

    pub fn of(&self, cause: Cause) -> u32 {
        self.0[cause as usize]
    }

    /// Those that have wrecked anything, by name.
    pub fn named(&self) -> impl Iterator<Item = (&'static str, u32)> {
        let all = Cause::VARIANTS.iter().map(|&cause| (cause.into(), self.of(cause)));
        all.filter(|&(_, destruction)| destruction > 0)
    }
}
