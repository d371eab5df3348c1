//! The bonus games that have been found, and their bests. Each game has one for each stage.

use super::progress::Progress;
use super::score::Score;
use crate::rules::content::{BonusKind, Content, Site};

/// What a game that has been found has until it is won. Any score outranks it.
const FOUND: Score = Score { points: 0, is_assisted: true };

fn key(kind: BonusKind, stage: usize) -> String {
    format!("bonus-{}-{stage}", kind.name())
}

impl Progress {
    /// Returns whether that is news.
    pub(crate) fn find_bonus(&mut self, kind: BonusKind, stage: usize) -> bool {
        self.record_mode(&key(kind, stage), FOUND)
    }

    pub(crate) fn record_bonus_score(&mut self, kind: BonusKind, stage: usize, score: Score) {
        self.record_mode(&key(kind, stage), score);
    }

    pub fn bonus_best(&self, kind: BonusKind, stage: usize) -> Option<Score> {
        self.mode_best(&key(kind, stage)).filter(|&best| best != FOUND)
    }

    /// The stages at which a game has been played, or its stop won.
    pub(crate) fn found_stages(&self, content: &Content, kind: BonusKind) -> Vec<usize> {
        let worlds = content.worlds_in_order();
        let is_found = |&stage: &usize| {
            let world = worlds[stage];
            let mut stops =
                world.nodes.values().filter(|node| node.site == Some(Site::Bonus(kind)));
            self.mode_best(&key(kind, stage)).is_some()
                || stops.any(|node| self.has_bonus(world.id, node.id))
        };
        (0..worlds.len()).filter(is_found).collect()
    }
}
