//! Two records of progress made into one.

use super::bests::level_of_key;
use super::progress::Progress;

impl Progress {
    /// Takes in every achievement of another record, and its places, but not its purchases.
    pub(crate) fn absorb(&mut self, newer: &Self) {
        for (level, _) in newer.modes.keys().filter_map(|key| level_of_key(key)) {
            self.class_old_score(level);
        }
        for (&(level, world, node), &score) in &newer.wins {
            self.record_score(world, node, level, score);
        }
        for (key, &score) in &newer.modes {
            self.record_mode(key, score);
        }
        for (game, earned) in &newer.grades {
            self.record_grade(game, earned.clone());
        }
        self.tricks.extend(newer.tricks.iter().cloned());
        for (&world, &round) in &newer.rounds {
            let ours = self.rounds.entry(world).or_default();
            *ours = round.max(*ours);
        }
        newer.medals.iter().for_each(|(&level, &earned)| self.record_medals(level, earned));
        newer.places.iter().for_each(|&(world, node)| self.set_place(world, node));
        self.bonuses.extend(&newer.bonuses);
        self.secrets.extend(&newer.secrets);
        self.found.extend(&newer.found);
        self.tips.extend(newer.tips.iter().cloned());
        newer.handicaps.iter().for_each(|(&level, &count)| _ = self.record_handicaps(level, count));
    }

    /// Makes the purchases and the refunds that turned one record into another.
    pub(crate) fn repeat_trades(&mut self, before: &Self, after: &Self) {
        self.upgrades.retain(|id| after.upgrades.contains(id) || !before.upgrades.contains(id));
        self.upgrades.extend(after.upgrades.difference(&before.upgrades));
        self.repeat_carrying(before, after);
        self.heirlooms.retain(|id| after.heirlooms.contains(id) || !before.heirlooms.contains(id));
        for id in &after.heirlooms {
            if !before.heirlooms.contains(id) && !self.heirlooms.contains(id) {
                self.heirlooms.push(*id);
            }
        }
    }
}
