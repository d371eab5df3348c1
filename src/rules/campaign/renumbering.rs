//! Progress as the data changes under it: records that change their numbers, and levels that move.

use std::collections::{BTreeMap, BTreeSet};

use super::bests::level_of_key;
use super::progress::Progress;
use super::walk::level_nodes;
use crate::rules::content::{Content, LevelId, MutationId, NodeId, Ranked, UpgradeId, WorldId};

/// The kinds of record that progress is made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Level,
    World,
    Upgrade,
    Mutation,
}

impl Progress {
    /// With each record's new number, and without those that have none. A win goes by its level.
    pub(crate) fn renumbered(&self, number: impl Fn(Subject, u32) -> Option<u32>) -> Self {
        let level = |id: LevelId| number(Subject::Level, id.0).map(LevelId);
        let world = |id: WorldId| number(Subject::World, id.0).map(WorldId);
        let upgrade = |id: &UpgradeId| number(Subject::Upgrade, id.0).map(UpgradeId);
        let mutation = |id: &MutationId| number(Subject::Mutation, id.0).map(MutationId);
        let stop = |&(id, node): &(WorldId, NodeId)| Some((world(id)?, node));
        let win = |(won, there, node)| Some((level(won)?, world(there).unwrap_or(there), node));
        // It goes by its mutation, which may be another pack's than its world.
        let carried = |(&(there, seat), it): (&(WorldId, _), &Ranked)| {
            Some(((world(there).unwrap_or(there), seat), Ranked { id: mutation(&it.id)?, ..*it }))
        };
        let best = |key: String| match level_of_key(&key) {
            Some((id, class)) => Some(format!("level-{}{class}", level(id)?)),
            None => Some(key),
        };
        Self {
            wins: rekeyed(&self.wins, win),
            medals: rekeyed(&self.medals, level),
            grades: rekeyed(&self.grades, best),
            tricks: self.tricks.clone(),
            handicaps: rekeyed(&self.handicaps, level),
            modes: rekeyed(&self.modes, best),
            rounds: rekeyed(&self.rounds, world),
            bonuses: self.bonuses.iter().filter_map(stop).collect(),
            secrets: self.secrets.iter().filter_map(stop).collect(),
            upgrades: self.upgrades.iter().filter_map(upgrade).collect(),
            found: self.found.iter().filter_map(mutation).collect(),
            heirlooms: self.heirlooms.iter().filter_map(mutation).collect(),
            carried: self.carried.iter().filter_map(carried).collect(),
            tips: self.tips.clone(),
            places: self.places.clone(),
        }
    }

    /// Without what belongs to no record: the tips, the tricks, the marker and the modes' bests.
    pub(crate) fn of_records_only(mut self) -> Self {
        self.modes.retain(|key, _| level_of_key(key).is_some());
        self.grades.retain(|key, _| level_of_key(key).is_some());
        self.tricks.clear();
        Self { tips: BTreeSet::new(), places: Vec::new(), ..self }
    }

    /// A level that has been won, and has moved since, counts as won where it now stands first.
    pub(crate) fn follow_levels(&mut self, content: &Content) {
        let mut stands: BTreeMap<LevelId, Vec<(WorldId, Option<NodeId>)>> = BTreeMap::new();
        for world in content.worlds_in_order() {
            let nodes = level_nodes(world).filter_map(|node| Some((node.level?, Some(node.id))));
            for (level, node) in nodes.chain(world.patrol.iter().map(|it| (it.level, None))) {
                stands.entry(level).or_default().push((world.id, node));
            }
        }
        for (level, stands) in stands {
            let is_won = |&(world, node): &_| self.wins.contains_key(&(level, world, node));
            if let Some(score) = self.best_score(level)
                && !stands.iter().any(is_won)
            {
                let (world, node) = stands[0];
                self.wins.insert((level, world, node), score);
            }
        }
    }
}

fn rekeyed<K: Ord + Clone, V: Clone>(
    map: &BTreeMap<K, V>,
    new_key: impl Fn(K) -> Option<K>,
) -> BTreeMap<K, V> {
    map.iter().filter_map(|(key, value)| Some((new_key(key.clone())?, value.clone()))).collect()
}
