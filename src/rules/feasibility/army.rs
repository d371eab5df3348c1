//! Which kinds of enemy can come to a level, and how many of each.

use std::collections::BTreeMap;

use super::limits::{ENDLESS, Limits, total};
use crate::rules::content::{EnemyId, EnemyKind, Movement, Sender, Special, Weapon};
use crate::rules::units::Seconds;

pub(super) struct Army<'a> {
    /// None has a count of 0.
    arrivals: BTreeMap<EnemyId, (&'a EnemyKind, u32)>,
    /// A kind that is not to be counted on as a victim.
    pub survivor: Option<EnemyId>,
}

impl<'a> Army<'a> {
    pub(super) fn of(limits: &Limits<'a>) -> Self {
        let mut army = Self { arrivals: BTreeMap::new(), survivor: None };
        let mission = limits.subject.mission;
        let most = mission.max_enemies.unwrap_or(limits.subject.tuning.rules.army.max_enemies);
        let has_room = most > 0;
        army.add_the_sent(limits);
        army.add_the_listed(limits, has_room);
        if has_room {
            army.add_from_outposts(limits);
            army.add_the_summoned(limits);
        }
        army
    }

    /// Each with the most that come.
    pub(super) fn kinds(&self) -> impl Iterator<Item = (&'a EnemyKind, u32)> {
        self.arrivals.values().copied()
    }

    /// Each that can be wrecked.
    pub(super) fn victims(&self) -> impl Iterator<Item = (&'a EnemyKind, u32)> {
        self.kinds()
            .filter(|(kind, _)| !kind.moves.is_unstoppable() && Some(kind.id) != self.survivor)
    }

    pub(super) fn can_hurt(&self) -> bool {
        let mut attacks = self.kinds().flat_map(|(kind, _)| &kind.attacks);
        attacks.any(|it| it.damage > 0.0 || matches!(it.weapon, Weapon::Beam | Weapon::Harpoon))
    }

    fn add(&mut self, limits: &Limits<'a>, id: EnemyId, count: u32) {
        // A summons may name a kind that is not there, which is an error of its own.
        let Some(kind) = limits.subject.tuning.enemies.iter().find(|kind| kind.id == id) else {
            return;
        };
        let is_stranded = kind.moves == Movement::Sails && !limits.subject.city.has_river;
        if count > 0 && !is_stranded {
            self.add_kind(kind, count);
        }
    }

    fn add_kind(&mut self, kind: &'a EnemyKind, count: u32) {
        let (_, most) = self.arrivals.entry(kind.id).or_insert((kind, 0));
        *most = most.saturating_add(count);
    }

    /// Those that come however many there are: posted on the map, wanted by a goal, or sent by an event.
    fn add_the_sent(&mut self, limits: &Limits<'a>) {
        for post in limits.subject.drawn().into_iter().flat_map(|city| city.posts()) {
            self.add_kind(limits.subject.tuning.enemy(post.enemy), 1);
        }
        for (_, goal, times) in limits.goals() {
            if let Some(targets) = goal.targets() {
                self.add(limits, targets.kind, targets.count.saturating_mul(times));
            }
        }
        for (act, times) in limits.acts() {
            if let Some(id) = act.spawn {
                self.add(limits, id, act.count.unwrap_or(1).saturating_mul(times));
            }
        }
    }

    /// Those of any `enemies`, and those that join them against a grown monster.
    fn add_the_listed(&mut self, limits: &Limits<'a>, has_room: bool) {
        let mission = limits.subject.mission;
        let tuning = limits.subject.tuning;
        let spawns = if has_room { spawns(limits) } else { 0 };
        let spawned = |kind: &EnemyKind| spawns.saturating_mul(kind.pack);
        let later = limits.acts().filter_map(|(act, _)| act.enemies.as_ref()).flatten();
        let mut listed: Vec<EnemyId> = mission.enemies.iter().chain(later).copied().collect();
        listed.sort_unstable();
        listed.dedup();
        for &id in &listed {
            let garrison = if mission.enemies.contains(&id) { mission.garrison } else { 0 };
            self.add(limits, id, total([garrison, spawned(tuning.enemy(id))]));
        }
        if listed.is_empty() {
            return;
        }
        let form = limits.form();
        for kind in tuning.enemies.iter().filter(|it| it.answers.is_some_and(|to| to <= form)) {
            // One comes as the monster grows, with room or without.
            self.add(limits, kind.id, spawned(kind).saturating_add(1));
        }
    }

    fn add_from_outposts(&mut self, limits: &Limits<'a>) {
        let tuning = limits.subject.tuning;
        for kind in &tuning.enemies {
            let (special, outpost) = match kind.sent_by {
                Some(Sender::Barracks) => (Special::Barracks, &tuning.rules.specials.barracks),
                Some(Sender::Radar) => (Special::Radar, &tuning.rules.specials.radar),
                None => continue,
            };
            // A kind that came with later data is sent only to a level that names it.
            if kind.since.is_first() || self.arrivals.contains_key(&kind.id) {
                let each = limits.occasions(outpost.every.ticks());
                let outposts = limits.subject.census().count(special);
                self.add(limits, kind.id, each.saturating_mul(outposts));
            }
        }
    }

    fn add_the_summoned(&mut self, limits: &Limits<'a>) {
        let mut callers: Vec<&EnemyKind> = self.kinds().map(|(kind, _)| kind).collect();
        while let Some(caller) = callers.pop() {
            for id in caller.calls() {
                let was_there = self.arrivals.contains_key(&id);
                self.add(limits, id, ENDLESS);
                if !was_there {
                    callers.extend(self.arrivals.get(&id).map(|&(kind, _)| kind));
                }
            }
        }
    }
}

/// The most times that the army spawns, on any difficulty.
fn spawns(limits: &Limits) -> u32 {
    let rules = &limits.subject.tuning.rules;
    let later = limits.acts().filter_map(|(act, _)| act.spawn_rate);
    let quickest = later.fold(limits.subject.mission.spawn_rate.0, |least, it| least.min(it.0));
    let haste = rules.difficulties.easy.spawn_rate.min(rules.difficulties.hard.spawn_rate).min(1.0);
    let is_too_late = rules.army.first_spawn.ticks() > limits.timing.from_start;
    if is_too_late && !limits.any_act(|act| act.spawn_rate.is_some()) {
        return 0;
    }
    limits.occasions(Seconds(quickest * haste).ticks())
}
