//! A seat's mutations.

use serde::Serialize;

use crate::rules::content::{MutationId, Ranked};
use crate::rules::units::Ticks;

#[derive(Clone, Debug, Default, Serialize)]
pub struct HeldMutations {
    /// One for each rank of each, in the order that they came, with when it can next be set off.
    pub held: Vec<(MutationId, Ticks)>,
    /// Up to three, which stay until a command picks one.
    pub offer: Vec<MutationId>,
    /// How many more times this offer can be redrawn.
    pub redraws: u32,
    /// When each offer that has been earned is due, soonest first.
    pub owed: Vec<Ticks>,
}

impl HeldMutations {
    pub fn has(&self, id: MutationId) -> bool {
        self.held.iter().any(|&(held, _)| held == id)
    }

    /// 0 if it is not held.
    pub fn rank(&self, id: MutationId) -> usize {
        self.held.iter().filter(|&&(held, _)| held == id).count()
    }

    /// The rank that the entry at this place in `held` stands for.
    pub(crate) fn rank_at(&self, index: usize) -> usize {
        let (id, _) = self.held[index];
        self.held[..=index].iter().filter(|&&(held, _)| held == id).count()
    }

    /// Each mutation once, in the order that they came.
    pub fn ranked(&self) -> impl DoubleEndedIterator<Item = Ranked> {
        let firsts = (0..self.held.len()).filter(|&index| self.rank_at(index) == 1);
        firsts.map(|index| self.held[index].0).map(|id| Ranked { id, rank: self.rank(id) })
    }

    /// When its highest rank can next be set off.
    pub(crate) fn ready(&self, id: MutationId) -> Ticks {
        self.held.iter().rfind(|&&(held, _)| held == id).map_or(Ticks(0), |&(_, ready)| ready)
    }
}
