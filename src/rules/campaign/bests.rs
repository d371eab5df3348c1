//! Best scores, each kept apart by monster, difficulty, number of players and mods.

use super::progress::Progress;
use super::score::Score;
use crate::rules::content::{Difficulty, LevelId, MonsterId};

/// Games that can be compared. The monster is the first player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    pub monster: MonsterId,
    pub difficulty: Difficulty,
    pub players: usize,
    /// A digest of what packs have done to the rules, if anything.
    pub mods: Option<u32>,
}

impl Class {
    /// A score that was saved with no class counts as this one's.
    pub const USUAL: Self =
        Self { monster: MonsterId(0), difficulty: Difficulty::Normal, players: 1, mods: None };

    /// What a game's best is saved under.
    pub fn key(self, game: &str) -> String {
        if self == Self::USUAL {
            return game.to_owned();
        }
        let difficulty = ["easy", "normal", "hard"][self.difficulty as usize];
        let mods = self.mods.map_or(String::new(), |mods| format!("/mods-{mods:08x}"));
        format!("{game}/monster-{}/{difficulty}/{}p{mods}", self.monster.0, self.players)
    }
}

impl Progress {
    pub fn level_best(&self, level: LevelId, class: Class) -> Option<Score> {
        let name = format!("level-{level}");
        let has_classes = self.modes.keys().any(|key| key.split('/').next() == Some(&name));
        let unclassed = self.best_score(level).filter(|_| class == Class::USUAL && !has_classes);
        self.mode_best(&class.key(&name)).or(unclassed.filter(|it| it.points > 0))
    }

    /// What carries over into a campaign that builds on this one.
    pub(crate) fn without_scores(mut self) -> Self {
        self.wins.values_mut().for_each(|score| score.points = 0);
        self.modes.clear();
        self
    }

    /// Call it before the win itself is recorded, which would pass for an unclassed score.
    pub fn record_level(&mut self, level: LevelId, class: Class, score: Score) {
        let name = format!("level-{level}");
        if let Some(usual) = self.level_best(level, Class::USUAL) {
            self.record_mode(&name, usual);
        }
        self.record_mode(&class.key(&name), score);
    }
}

#[test]
fn an_old_score_stays_the_usual_classes_best_whatever_others_score() {
    use crate::rules::content::{NodeId, WorldId};
    let (mut progress, level) = (Progress::default(), LevelId(3));
    let others = [
        Class { monster: MonsterId(2), ..Class::USUAL },
        Class { difficulty: Difficulty::Hard, ..Class::USUAL },
        Class { players: 2, ..Class::USUAL },
    ];
    progress.record_win(WorldId(0), NodeId(0), level, 500);
    for (class, points) in others.into_iter().zip([900, 100, 700]) {
        assert_eq!(progress.level_best(level, class), None);
        progress.record_level(level, class, points.into());
        progress.record_win(WorldId(0), NodeId(0), level, points);
    }
    assert_eq!(progress.level_best(level, Class::USUAL), Some(500.into()));
    assert_eq!(
        others.map(|class| progress.level_best(level, class)),
        [900, 100, 700].map(|it| Some(it.into()))
    );
}
