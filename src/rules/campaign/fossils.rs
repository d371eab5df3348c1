//! Fossils, and the upgrades that they buy.
//!
//! Fossils are never stored: they are what the record has earned, less what its upgrades cost. So
//! a refund is free, and nothing can be paid twice.

use std::collections::{BTreeMap, BTreeSet};

use super::progress::Progress;
use super::walk::level_nodes;
use crate::rules::content::{Content, LevelId, Perks, Site, Upgrade, UpgradeId};

impl Progress {
    /// Those not yet spent.
    pub fn fossils(&self, content: &Content) -> u32 {
        self.heirlooms_within(content, self.after_upgrades(content)).1
    }

    pub(super) fn after_upgrades(&self, content: &Content) -> u32 {
        self.in_force(content).1
    }

    pub fn owns(&self, upgrade: UpgradeId) -> bool {
        self.upgrades.contains(&upgrade)
    }

    pub fn can_buy(&self, content: &Content, id: UpgradeId) -> bool {
        let is_affordable = |upgrade: &Upgrade| upgrade.cost <= self.fossils(content);
        content.upgrades.get(&id).is_some_and(|next| self.is_offered(next) && is_affordable(next))
    }

    pub fn can_buy_any(&self, content: &Content) -> bool {
        let fossils = self.fossils(content);
        content.upgrades.values().any(|upgrade| self.is_offered(upgrade) && upgrade.cost <= fossils)
    }

    /// Returns whether it was bought.
    pub fn buy(&mut self, content: &Content, id: UpgradeId) -> bool {
        self.can_buy(content, id) && self.upgrades.insert(id)
    }

    /// Gives back an upgrade, and all that need it.
    pub fn refund(&mut self, content: &Content, id: UpgradeId) {
        self.upgrades.remove(&id);
        self.settle(content);
    }

    pub fn perks(&self, content: &Content) -> Perks {
        self.in_force(content).0.iter().map(|id| content.upgrades[id].perks).sum()
    }

    /// Gives back the upgrades that are not in force. New prices can leave some, and so can two
    /// copies of the game that spent the same fossils.
    pub fn settle(&mut self, content: &Content) {
        let (in_force, _) = self.in_force(content);
        self.upgrades.retain(|id| in_force.contains(id) || !content.upgrades.contains_key(id));
    }

    /// The owned upgrades that the earnings pay for, each after what it needs; and the change.
    fn in_force(&self, content: &Content) -> (BTreeSet<UpgradeId>, u32) {
        spend(content, self.earnings(content), |upgrade| self.owns(upgrade.id))
    }

    fn is_offered(&self, upgrade: &Upgrade) -> bool {
        !self.owns(upgrade.id) && upgrade.needs.is_none_or(|needed| self.owns(needed))
    }

    fn earnings(&self, content: &Content) -> u32 {
        let pay = &content.tuning.rules.fossils;
        // By level, since one that is on several nodes pays once.
        let mut won: BTreeMap<LevelId, u32> = BTreeMap::new();
        let mut bonuses = Vec::new();
        for world in content.worlds.values() {
            let nodes = level_nodes(world).filter(|node| self.has_beaten(world, node));
            let patrol = world.patrol.as_ref().filter(|_| self.has_beaten_patrol(world));
            let wins = nodes.filter_map(|node| Some((node.level?, node.boss)));
            for (level, is_boss) in wins.chain(patrol.map(|patrol| (patrol.level, false))) {
                let best = won.entry(level).or_default();
                *best = prize(content, is_boss).max(*best);
            }
            let stops = world.nodes.values().filter(|it| matches!(it.site, Some(Site::Bonus(_))));
            bonuses.extend(stops.filter(|it| self.has_bonus(world.id, it.id)).map(|_| pay.bonus));
        }
        let medals = won.keys().filter(|&&level| self.medals(level) == [true; 3]);
        let prizes = won.values().copied().chain(medals.map(|_| pay.medals));
        prizes.chain(bonuses).fold(0, u32::saturating_add)
    }
}

/// What a level's first win pays.
pub(super) fn prize(content: &Content, is_boss: bool) -> u32 {
    let pay = &content.tuning.rules.fossils;
    if is_boss { pay.boss } else { pay.level }
}

/// Buys the `wanted` upgrades in order of id, each once it has what it needs, until one costs too
/// much. Returns those bought, and the fossils left.
pub(super) fn spend(
    content: &Content,
    mut fossils: u32,
    wanted: impl Fn(&Upgrade) -> bool,
) -> (BTreeSet<UpgradeId>, u32) {
    let mut bought = BTreeSet::new();
    let mut waiting: Vec<&Upgrade> = content.upgrades.values().filter(|it| wanted(it)).collect();
    while let Some(next) = waiting
        .iter()
        .position(|upgrade| upgrade.needs.is_none_or(|needed| bought.contains(&needed)))
        .filter(|&next| waiting[next].cost <= fossils)
    {
        let upgrade = waiting.remove(next);
        fossils -= upgrade.cost;
        bought.insert(upgrade.id);
    }
    (bought, fossils)
}
