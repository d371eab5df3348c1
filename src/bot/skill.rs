//! How the bots differ: as people do.

use crate::units::Seconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum BotKind {
    /// Presses nothing
    Idle,
    /// Slow and short-sighted; never dodges or roars
    Novice,
    /// Roars when crowded, and dodges what it sees in time
    Casual,
    /// Quick and far-sighted; dodges, roars and hunts tanks
    Expert,
}

#[derive(Clone, Copy)]
pub struct Skill {
    /// From something happening until the bot can act on it.
    pub reaction: Seconds,
    /// Tiles within which it weighs targets and notices threats. The view reaches about 7.
    pub sight: f32,
    /// The chance that it stops to think after each target.
    pub hesitancy: f32,
    /// How far it misjudges the worth of a target, as a share.
    pub misjudgement: f32,
    pub dodges: bool,
    pub roars: bool,
    /// It goes for enemies within this many steps.
    pub boldness: u32,
}

impl BotKind {
    pub fn name(self) -> &'static str {
        ["idle", "novice", "casual", "expert"][self as usize]
    }

    pub(super) fn skill(self) -> Option<Skill> {
        let skill = |reaction, sight, hesitancy, misjudgement, is_trained, boldness| {
            let (reaction, dodges, roars) = (Seconds(reaction), is_trained, is_trained);
            Some(Skill { reaction, sight, hesitancy, misjudgement, dodges, roars, boldness })
        };
        match self {
            Self::Idle => None,
            Self::Novice => skill(0.55, 3.0, 0.4, 0.8, false, 2),
            Self::Casual => skill(0.38, 5.0, 0.3, 0.5, true, 3),
            Self::Expert => skill(0.2, 7.0, 0.1, 0.1, true, 4),
        }
    }
}
