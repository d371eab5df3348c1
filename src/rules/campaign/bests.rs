//! Best scores, each kept apart by monster, difficulty, number of players, scoring and mods.

use super::progress::Progress;
use super::score::Score;
use crate::rules::content::{Difficulty, LevelId, MonsterId, Rules};

/// Ends the class in the key of a best that was scored with tricks.
const WITH_TRICKS: &str = "/tricks";

/// Tricks multiply a score many times over, so one with them is never compared with one without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Older,
    Tricks,
}

impl Scoring {
    pub fn of(rules: &Rules) -> Self {
        if rules.combo.tricks.is_some() { Self::Tricks } else { Self::Older }
    }
}

/// Games that can be compared. The monster is that of the first seat that is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    pub monster: MonsterId,
    pub difficulty: Difficulty,
    pub players: usize,
    pub scoring: Scoring,
    /// A digest of what packs have done to the rules, if anything.
    pub mods: Option<u32>,
}

impl Class {
    /// A score that was saved with no class counts as this one's.
    pub const USUAL: Self = Self {
        monster: MonsterId(0),
        difficulty: Difficulty::Normal,
        players: 1,
        scoring: Scoring::Older,
        mods: None,
    };

    /// What a game's best is saved under.
    pub fn key(self, game: &str) -> String {
        if self == Self::USUAL {
            return game.to_owned();
        }
        let mods = self.mods.map_or(String::new(), |mods| format!("/mods-{mods:08x}"));
        let scoring = if self.scoring == Scoring::Tricks { WITH_TRICKS } else { "" };
        format!("{game}/{}{scoring}{mods}", self.words().join("/"))
    }

    /// The same games as they were scored before tricks, unless that is how they are still scored.
    pub fn older(self) -> Option<Self> {
        (self.scoring != Scoring::Older).then_some(Self { scoring: Scoring::Older, ..self })
    }

    /// Its monster, difficulty and number of players, for a key or a file's name.
    pub(crate) fn words(self) -> [String; 3] {
        let difficulty = ["easy", "normal", "hard"][self.difficulty as usize];
        [format!("monster-{}", self.monster.0), difficulty.into(), format!("{}p", self.players)]
    }
}

/// What a level's bests and grade are saved under.
pub(crate) fn name_of_level(level: LevelId) -> String {
    format!("level-{level}")
}

/// The level that a best is saved for, if it is not a mode's, and the rest of its key.
pub(super) fn level_of_key(key: &str) -> Option<(LevelId, &str)> {
    let (game, class) = key.split_at(key.find('/').unwrap_or(key.len()));
    Some((LevelId(game.strip_prefix("level-")?.parse().ok()?), class))
}

impl Progress {
    pub fn level_best(&self, level: LevelId, class: Class) -> Option<Score> {
        let name = name_of_level(level);
        let has_classes = self.has_any_best(&name);
        let unclassed =
            if class == Class::USUAL && !has_classes { self.best_score(level) } else { None };
        self.mode_best(&class.key(&name)).or(unclassed.filter(|it| it.points > 0))
    }

    /// Whether a game has a best of any class.
    pub(crate) fn has_any_best(&self, game: &str) -> bool {
        let classed = format!("{game}/");
        let next = self.modes.range(classed.clone()..).next();
        self.modes.contains_key(game) || next.is_some_and(|(key, _)| key.starts_with(&classed))
    }

    /// The highest of a level's bests under one scoring, of any class.
    pub(crate) fn top_score(&self, level: LevelId, scoring: Scoring) -> Option<Score> {
        let is_wanted = |key: &str| {
            level_of_key(key).is_some_and(|(id, class)| {
                id == level && class.contains(WITH_TRICKS) == (scoring == Scoring::Tricks)
            })
        };
        let classed = self.modes.iter().filter(|(key, _)| is_wanted(key)).map(|(_, &score)| score);
        classed.chain(self.level_best(level, Class { scoring, ..Class::USUAL })).max()
    }

    /// With each best that names no mods marked as made under those of its level, or of the modes.
    pub(crate) fn under_mods(self, mods: impl Fn(Option<LevelId>) -> Option<u32>) -> Self {
        let marked = |key: String| match mods(level_of_key(&key).map(|(level, _)| level)) {
            Some(mods) if !key.contains('/') => {
                Class { mods: Some(mods), ..Class::USUAL }.key(&key)
            }
            Some(mods) if !key.contains("/mods-") => format!("{key}/mods-{mods:08x}"),
            _ => key,
        };
        let modes = self.modes.into_iter().map(|(key, score)| (marked(key), score)).collect();
        Self { modes, ..self }
    }

    /// Call it before the win itself is recorded, which would pass for an unclassed score.
    pub(crate) fn record_level(&mut self, level: LevelId, class: Class, score: Score) {
        self.class_old_score(level);
        self.record_mode(&class.key(&name_of_level(level)), score);
    }

    /// Call it before a level gets its first best with a class, which would hide one that has none.
    pub(super) fn class_old_score(&mut self, level: LevelId) {
        if let Some(usual) = self.level_best(level, Class::USUAL) {
            self.record_mode(&name_of_level(level), usual);
        }
    }
}

#[test]
fn an_old_score_stays_the_usual_classes_best_whatever_others_score() {
    use crate::rules::content::{NodeId, WorldId};
    let mut progress = Progress::default();
    let level = LevelId(3);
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

#[test]
fn a_first_score_with_tricks_is_a_best_however_high_the_older_one() {
    use crate::rules::content::{NodeId, WorldId};
    let level = LevelId(3);
    let class = Class { scoring: Scoring::Tricks, ..Class::USUAL };
    for points in [40, 9_000_000] {
        let mut progress = Progress::default();
        progress.record_win(WorldId(0), NodeId(0), level, 500);
        assert_eq!(progress.level_best(level, class), None);
        progress.record_level(level, class, points.into());
        progress.record_win(WorldId(0), NodeId(0), level, points);
        assert_eq!(progress.level_best(level, class), Some(points.into()));
        assert_eq!(progress.level_best(level, Class::USUAL), Some(500.into()));
        assert_eq!(progress.top_score(level, Scoring::Tricks), Some(points.into()));
        assert_eq!(progress.top_score(level, Scoring::Older), Some(500.into()));
    }
}
