//! The best grade in each game. As with medals, any monster and any difficulty may earn it.

use super::bests::name_of_level;
use super::progress::Progress;
use super::score::BestGrade;
use crate::rules::content::LevelId;

impl Progress {
    /// `game` is a level's name or a mode's, with no class.
    pub fn record_grade(&mut self, game: &str, earned: BestGrade) {
        if self.grade(game).is_none_or(|best| earned.grade >= best.grade) {
            self.grades.insert(game.to_owned(), earned);
        }
    }

    pub fn grade(&self, game: &str) -> Option<&BestGrade> {
        self.grades.get(game)
    }

    pub fn level_grade(&self, level: LevelId) -> Option<&BestGrade> {
        self.grade(&name_of_level(level))
    }

    /// Returns whether it had never been done before.
    pub fn record_trick(&mut self, name: &str) -> bool {
        !self.has_done(name) && self.tricks.insert(name.to_owned())
    }

    pub fn has_done(&self, trick: &str) -> bool {
        self.tricks.contains(trick)
    }
}
