//! The best that the player has done in a level or a mode, as the screens show it.

use super::career::Career;
use super::play_request::PlayKind;
use super::ui::Ui;
use crate::rules::campaign::{Class, Score, Scoring};
use crate::rules::content::{Grade, LevelId, Text, say};
use crate::rules::modes::Mode;
use crate::view::ui::{grade_letter, widgets};

#[derive(Clone, Copy, Default)]
pub(crate) struct Bests {
    pub grade: Option<Grade>,
    pub score: Option<Score>,
    /// From before the game had tricks.
    pub older: Option<Score>,
}

impl Bests {
    /// Each that there is, in a row.
    pub(crate) fn line(self, text: &Text) -> String {
        let parts = [
            self.grade.map(|grade| say!(text, "score.graded", grade = grade_letter(text, grade))),
            self.score.map(|best| say!(text, "score.best", score = widgets::score(text, best))),
            self.older.map(|older| widgets::older_score(text, older)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

impl Career {
    /// That of a level, or of the modes.
    pub(super) fn scoring(&self, level: Option<LevelId>) -> Scoring {
        let own = level.and_then(|id| self.content.levels.get(&id)?.rules.as_ref());
        Scoring::of(own.map_or(&self.content.tuning.rules, |own| &own.rules))
    }

    /// As it would be played now, from the map.
    pub(super) fn level_bests(&self, ui: &Ui, level: LevelId) -> Bests {
        let class = self.level_class(ui, level);
        Bests {
            grade: self.progress.level_grade(level).map(|best| best.grade),
            score: self.progress.level_best(level, class),
            older: class.older().and_then(|older| self.progress.level_best(level, older)),
        }
    }

    /// As it would be played now.
    pub(super) fn mode_bests(&self, ui: &Ui, mode: Mode) -> Bests {
        let class = self.class(ui, PlayKind::Mode(mode));
        mode.record_key().map(|name| self.bests_of(&name, class)).unwrap_or_default()
    }

    /// Those of the mode whose records go by this name.
    pub(super) fn bests_of(&self, name: &str, class: Class) -> Bests {
        Bests {
            grade: self.progress.grade(name).map(|best| best.grade),
            score: self.progress.mode_best(&class.key(name)),
            older: class.older().and_then(|older| self.progress.mode_best(&older.key(name))),
        }
    }
}
