//! How the bots differ: as people do.

use crate::rules::units::Seconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BotKind {
    /// Presses nothing
    Idle,
    /// Slow and short-sighted; never dodges, roars or phases
    Novice,
    /// Notices about half of the threats, and roars when crowded
    Casual,
    /// Quick and far-sighted; misses few threats
    Expert,
    /// As quick as a person can be, and plays for tricks and combos
    Ace,
}

#[derive(Clone, Copy)]
pub(crate) struct Skill {
    /// From something happening until the bot can act on it.
    pub reaction: Seconds,
    /// Tiles within which it weighs targets and notices threats. The view reaches about 7.
    pub sight: f32,
    /// The share of threats that it notices, and so tries to dodge.
    pub alertness: f32,
    /// The chance that it stops to think after each target.
    pub hesitancy: f32,
    /// How far it misjudges the worth of a target, as a share.
    pub misjudgement: f32,
    /// Whether it roars and phases.
    pub uses_buttons: bool,
    /// Whether it plays for score.
    pub shows_off: bool,
}

const NOVICE: Skill = Skill {
    reaction: Seconds(0.55),
    sight: 4.0,
    alertness: 0.0,
    hesitancy: 0.35,
    misjudgement: 0.8,
    uses_buttons: false,
    shows_off: false,
};
const CASUAL: Skill = Skill {
    reaction: Seconds(0.4),
    sight: 5.0,
    alertness: 0.45,
    hesitancy: 0.35,
    misjudgement: 0.5,
    uses_buttons: true,
    shows_off: false,
};
const EXPERT: Skill = Skill {
    reaction: Seconds(0.2),
    sight: 7.0,
    alertness: 0.95,
    hesitancy: 0.1,
    misjudgement: 0.1,
    uses_buttons: true,
    shows_off: false,
};

const ACE: Skill =
    Skill { alertness: 1.0, hesitancy: 0.0, misjudgement: 0.02, shows_off: true, ..EXPERT };

impl BotKind {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn skill(self) -> Option<Skill> {
        match self {
            Self::Idle => None,
            Self::Novice => Some(NOVICE),
            Self::Casual => Some(CASUAL),
            Self::Expert => Some(EXPERT),
            Self::Ace => Some(ACE),
        }
    }
}
