//! A seat's mutations.

use serde::Serialize;

use crate::rules::content::MutationId;
use crate::rules::units::Ticks;

#[derive(Clone, Debug, Default, Serialize)]
pub struct HeldMutations {
    /// In the order that they came, fusions included, each with when it can next be set off.
    pub held: Vec<(MutationId, Ticks)>,
    /// Up to three, which stay until a command picks one.
    pub offer: Vec<MutationId>,
    /// When each offer that has been earned is due, soonest first.
    pub owed: Vec<Ticks>,
}

impl HeldMutations {
    pub fn has(&self, id: MutationId) -> bool {
        self.held.iter().any(|&(held, _)| held == id)
    }
}
