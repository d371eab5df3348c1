//! Once every upgrade is owned, fossils buy *heirlooms*: mutations to start every level with.

use super::progress::Progress;
use crate::rules::content::{Content, MutationId};

/// The first costs this many fossils, the second twice as many, and so on.
const PRICE: u32 = 8;

impl Progress {
    pub(crate) fn owns_every_upgrade(&self, content: &Content) -> bool {
        content.upgrades.keys().all(|&id| self.owns(id))
    }

    /// Those that the data has.
    pub(crate) fn heirlooms(&self, content: &Content) -> Vec<MutationId> {
        self.heirlooms.iter().copied().filter(|&id| is_plain(content, id)).collect()
    }

    pub(super) fn cost_of_heirlooms(&self, content: &Content) -> u32 {
        (1..=self.heirlooms(content).len() as u32).map(|count| count * PRICE).sum()
    }

    pub(crate) fn heirloom_price(&self, content: &Content) -> u32 {
        PRICE * (self.heirlooms(content).len() as u32 + 1)
    }

    /// It must have been found, and be no fusion.
    pub(crate) fn may_inherit(&self, content: &Content, id: MutationId) -> bool {
        is_plain(content, id) && self.found.contains(&id) && self.owns_every_upgrade(content)
    }

    pub(crate) fn can_afford_an_heirloom(&self, content: &Content) -> bool {
        let held = self.heirlooms(content);
        self.heirloom_price(content) <= self.fossils(content)
            && self.found.iter().any(|id| self.may_inherit(content, *id) && !held.contains(id))
    }

    /// Buys one, or gives it back for nothing. Returns whether it did either.
    pub(crate) fn trade_heirloom(&mut self, content: &Content, id: MutationId) -> bool {
        if self.heirlooms.contains(&id) {
            self.heirlooms.retain(|&other| other != id);
        } else if self.may_inherit(content, id)
            && self.heirloom_price(content) <= self.fossils(content)
        {
            self.heirlooms.push(id);
        } else {
            return false;
        }
        true
    }
}

fn is_plain(content: &Content, id: MutationId) -> bool {
    content.tuning.mutation(id).is_some_and(|mutation| mutation.fuses.is_none())
}
