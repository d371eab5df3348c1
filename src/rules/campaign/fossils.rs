//! Fossils, and the upgrades that they buy.
//!
//! Fossils are never stored: they are what the record has earned, less what its purchases cost. So
//! a refund is free, and nothing can be paid twice. A purchase stands whatever becomes of the
//! prices, and if they come to more than has been earned there are no fossils until it is made up.

use std::collections::{BTreeMap, BTreeSet};

use super::progress::Progress;
use super::walk::level_nodes;
use crate::rules::content::{Content, LevelId, Perks, Site, Upgrade, UpgradeId};

impl Progress {
    /// Those not yet spent.
    pub fn fossils(&self, content: &Content) -> u32 {
        let costs = self.owned(content).map(|upgrade| upgrade.cost);
        let spent = costs.fold(self.cost_of_heirlooms(content), u32::saturating_add);
        self.earnings(content).saturating_sub(spent)
    }

    pub fn owns(&self, upgrade: UpgradeId) -> bool {
        self.upgrades.contains(&upgrade)
    }

    pub fn can_buy(&self, content: &Content, id: UpgradeId) -> bool {
        let offered = content.upgrades.get(&id).filter(|upgrade| self.is_offered(upgrade));
        offered.is_some_and(|upgrade| upgrade.cost <= self.fossils(content))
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
        let mut given_back = vec![id];
        while let Some(id) = given_back.pop() {
            self.upgrades.remove(&id);
            let needing = self.owned(content).filter(|upgrade| upgrade.needs == Some(id));
            given_back.extend(needing.map(|upgrade| upgrade.id));
        }
    }

    pub fn perks(&self, content: &Content) -> Perks {
        self.owned(content).map(|upgrade| upgrade.perks).sum()
    }

    fn owned<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Upgrade> {
        self.upgrades.iter().filter_map(|id| content.upgrades.get(id))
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
            let patrol = if self.has_beaten_patrol(world) { world.patrol.as_ref() } else { None };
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

/// The upgrades that so many fossils buy in order of id, each once it has what it needs, until one
/// costs too much.
pub(super) fn spend(content: &Content, mut fossils: u32) -> BTreeSet<UpgradeId> {
    let mut bought = BTreeSet::new();
    let mut waiting: Vec<&Upgrade> = content.upgrades.values().collect();
    while let Some(next) = waiting
        .iter()
        .position(|upgrade| upgrade.needs.is_none_or(|needed| bought.contains(&needed)))
        .filter(|&next| waiting[next].cost <= fossils)
    {
        let upgrade = waiting.remove(next);
        fossils -= upgrade.cost;
        bought.insert(upgrade.id);
    }
    bought
}
