//! How many messages the other side may send.

/// It sends under half of one a tick, but a link that has stalled delivers many at once.
const A_TICK: u32 = 4;
const AT_ONCE: u32 = 1000;

#[derive(Default)]
pub(super) struct Allowance {
    spent: u32,
}

impl Allowance {
    pub(super) fn tick(&mut self) {
        self.spent = self.spent.saturating_sub(A_TICK);
    }

    /// Says whether there was any left.
    pub(super) fn spend(&mut self) -> bool {
        self.spent += 1;
        self.spent <= AT_ONCE
    }
}
