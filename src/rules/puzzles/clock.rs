//! The time that a round has left, which is also its score.

use crate::rules::units::{Seconds, Ticks};

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub left: Ticks,
    pub hint: Ticks,
}

impl Clock {
    pub(super) fn new(time: Seconds, hint: Seconds) -> Self {
        Self { left: time.ticks(), hint: hint.ticks() }
    }

    pub(super) fn tick(&mut self) {
        self.left = self.left - Ticks(1);
    }

    /// Says whether there was the time to pay with.
    pub(super) fn pay_for_a_hint(&mut self) -> bool {
        let can_pay = self.left > self.hint;
        if can_pay {
            self.left = self.left - self.hint;
        }
        can_pay
    }

    /// Once the round is over, whether it was won.
    pub(super) fn result(self, is_solved: bool) -> Option<bool> {
        (is_solved || self.left == Ticks(0)).then_some(is_solved)
    }

    /// Ten for each second.
    pub(crate) fn points(self) -> u64 {
        u64::from(self.left.0 / 6)
    }
}
