//! A round's parcel, as a guest fetches it.

use std::collections::{BTreeMap, BTreeSet};

use super::message::{CHUNK, RoundNotice, WINDOW};
use crate::rules::units::Ticks;

/// Chunks are asked for again when none has come for this long, and then ever less often.
const PATIENCE: Ticks = Ticks(30);

pub(super) struct Download {
    pub round: u32,
    length: usize,
    /// Room is taken only for what has come.
    chunks: BTreeMap<u32, Vec<u8>>,
    awaited: BTreeSet<u32>,
    patience: Ticks,
    waited: Ticks,
}

impl Download {
    /// It takes what it can from the `last`.
    pub(super) fn new(notice: RoundNotice, last: Option<Self>) -> Self {
        let mut this = Self {
            round: notice.number,
            length: notice.bytes,
            chunks: BTreeMap::new(),
            awaited: BTreeSet::new(),
            patience: PATIENCE,
            waited: Ticks(0),
        };
        let last = last.filter(|it| it.round.checked_add(1) == Some(notice.number));
        for (index, bytes) in
            last.into_iter().flat_map(|it| it.chunks).filter(|it| it.0 < notice.unchanged)
        {
            this.take_in(index, bytes);
        }
        this
    }

    /// From 0 to 1.
    pub(super) fn share(&self) -> f32 {
        self.chunks.len() as f32 / self.count().max(1) as f32
    }

    /// Those to ask for in this tick.
    pub(super) fn wants(&mut self) -> Vec<u32> {
        self.waited = self.waited + Ticks(1);
        if self.waited >= self.patience {
            self.awaited.clear();
            self.patience = (self.patience + Ticks(self.patience.0 / 2)).min(Ticks(4 * PATIENCE.0));
            self.waited = Ticks(0);
        }
        let lacking = (0..self.count())
            .filter(|it| !self.chunks.contains_key(it) && !self.awaited.contains(it));
        let wanted: Vec<u32> = lacking.take(WINDOW - self.awaited.len()).collect();
        self.awaited.extend(&wanted);
        wanted
    }

    /// Nothing if it cannot be that chunk of this parcel.
    pub(super) fn take_in(&mut self, index: u32, bytes: Vec<u8>) -> Option<()> {
        if index >= self.count() || bytes.len() != (self.length - index as usize * CHUNK).min(CHUNK)
        {
            return None;
        }
        self.awaited.remove(&index);
        self.chunks.insert(index, bytes);
        self.waited = Ticks(0);
        Some(())
    }

    pub(super) fn whole(&self) -> Option<Vec<u8>> {
        (self.chunks.len() as u32 == self.count())
            .then(|| self.chunks.values().flatten().copied().collect())
    }

    fn count(&self) -> u32 {
        self.length.div_ceil(CHUNK) as u32
    }
}
