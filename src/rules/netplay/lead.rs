//! How far ahead a guest runs: just far enough for its commands to reach the host in time.

use std::ops::RangeInclusive;

/// The *slack* is by how many ticks they do. Some is kept for a message that is lost.
const GOOD_SLACK: RangeInclusive<i64> = 3..=7;
const AIM: i64 = 5;
/// At one go, since reports from a link that is failing make it seem far behind.
const MOST_GAIN: i64 = 12;
/// It goes by the median of so many reports.
const REPORTS: usize = 5;

#[derive(Default)]
pub(super) struct Lead {
    /// Ticks to gain, or if negative to lose.
    owed: i64,
    slacks: Vec<i64>,
    /// Reports of commands before this tick are from before the last change.
    settled: u32,
}

impl Lead {
    /// For a guest that has just been put at this tick.
    pub(super) fn afresh(now: u32) -> Self {
        Self { settled: now, ..Self::default() }
    }

    pub(super) fn note(&mut self, heard: u32, length: u32) {
        if heard <= self.settled || self.owed != 0 {
            return;
        }
        self.slacks.push(i64::from(heard) - i64::from(length));
        if self.slacks.len() == REPORTS {
            self.slacks.sort_unstable();
            let slack = self.slacks[REPORTS / 2];
            self.owed = if GOOD_SLACK.contains(&slack) { 0 } else { (AIM - slack).min(MOST_GAIN) };
            self.slacks.clear();
        }
    }

    /// How many ticks to play in this one. It stands still only if it `may_wait`, since that delays a command.
    pub(super) fn ticks(&mut self, now: u32, may_wait: bool) -> u32 {
        let change = match self.owed {
            ..=-1 if may_wait => -1,
            1.. => (self.owed + 3) / 4,
            _ => 0,
        };
        if change != 0 {
            self.owed -= change;
            self.settled = now + change.unsigned_abs() as u32;
        }
        (1 + change) as u32
    }
}
