//! Which enemies are offered for each part that one can play.

use std::ops::RangeInclusive;

use super::Workshop;
use crate::files::draft::Address;
use crate::files::load::DataFile;
use crate::rules::content::{EnemyKind, GoalType, Movement};

/// The bosses of the first release. Each is there again with a weakness, and these stay for the files that name them.
const FIRST_BOSSES: RangeInclusive<u32> = 30..=34;

impl Workshop {
    /// All, with each boss once.
    pub(crate) fn enemies(&self) -> Vec<&EnemyKind> {
        let is_retired =
            |kind: &EnemyKind| FIRST_BOSSES.contains(&kind.id.0) && !self.is_a_boss(kind);
        self.tuning.enemies.iter().filter(|kind| !is_retired(kind)).collect()
    }

    /// Those that can be sent in numbers.
    pub(crate) fn army(&self) -> Vec<&EnemyKind> {
        let is_a_target =
            |moves| matches!(moves, Movement::Flees | Movement::Rolls | Movement::Grazes);
        let kinds = self.enemies().into_iter();
        kinds.filter(|kind| !self.is_a_boss(kind) && !is_a_target(kind.moves)).collect()
    }

    /// Those that a goal of this type can be about. A pack's own tough kinds can be bosses too.
    pub(crate) fn targets(&self, r#type: GoalType) -> Vec<&EnemyKind> {
        let suits = |kind: &&EnemyKind| {
            let is_tough =
                self.is_a_boss(kind) || kind.id.0 > *FIRST_BOSSES.end() && kind.health > 1;
            r#type.target_needs.iter().all(|need| (need.is_met)(kind))
                && (is_tough || r#type != GoalType::BOSS)
        };
        self.enemies().into_iter().filter(suits).collect()
    }

    fn is_a_boss(&self, kind: &EnemyKind) -> bool {
        let of_the_modes = self.value(&Address::file(DataFile::Modes).key("bosses")).as_array();
        kind.weakness.is_some() || of_the_modes.is_some_and(|ids| ids.contains(&kind.id.0.into()))
    }
}
