//! Once every upgrade is owned, fossils buy *heirlooms*: mutations to start every level with.

use super::progress::Progress;
use crate::rules::content::{Content, MutationId};

/// The first costs this many fossils, the second twice as many, and so on.
const PRICE: u32 = 8;

impl Progress {
    pub(crate) fn owns_every_upgrade(&self, content: &Content) -> bool {
        content.upgrades.keys().all(|&id| self.owns(id))
    }

    /// Those that `spare` fossils pay for, and the change.
    pub(super) fn heirlooms_within(
        &self,
        content: &Content,
        mut spare: u32,
    ) -> (Vec<MutationId>, u32) {
        let mut held = Vec::new();
        let wanted = self.heirlooms.iter().filter(|&&id| self.may_inherit(content, id));
        for (price, &id) in (1..).map(|count| count * PRICE).zip(wanted) {
            let Some(change) = spare.checked_sub(price) else { break };
            spare = change;
            held.push(id);
        }
        (held, spare)
    }

    pub(crate) fn heirlooms(&self, content: &Content) -> Vec<MutationId> {
        self.heirlooms_within(content, self.after_upgrades(content)).0
    }

    pub(crate) fn heirloom_price(&self, content: &Content) -> u32 {
        PRICE * (self.heirlooms(content).len() as u32 + 1)
    }

    /// It must have been found, and be no fusion.
    pub(crate) fn may_inherit(&self, content: &Content, id: MutationId) -> bool {
        let is_plain = content.tuning.mutation(id).is_some_and(|it| it.fuses.is_none());
        is_plain && self.found.contains(&id) && self.owns_every_upgrade(content)
    }

    pub(crate) fn can_afford_an_heirloom(&self, content: &Content) -> bool {
        let held = self.heirlooms(content);
        self.heirloom_price(content) <= self.fossils(content)
            && self.found.iter().any(|id| self.may_inherit(content, *id) && !held.contains(id))
    }

    /// Buys one, or gives it back for nothing. Returns whether it did either.
    pub(crate) fn trade_heirloom(&mut self, content: &Content, id: MutationId) -> bool {
        let mut held = self.heirlooms(content);
        if held.contains(&id) {
            held.retain(|&other| other != id);
        } else if self.may_inherit(content, id)
            && self.heirloom_price(content) <= self.fossils(content)
        {
            held.push(id);
        } else {
            return false;
        }
        self.heirlooms = held;
        true
    }
}
