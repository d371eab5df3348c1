//! The numbers of Skyline, Hexword and Sleepwalker, `puzzles.json`, and Hexword's words, `hexword.json`.

use std::collections::BTreeSet;
use std::num::NonZero;

use schemars::JsonSchema;
use serde::Deserialize;

use super::bonus::BonusKind;
use crate::rules::units::Seconds;

/// Three of the bonus games of Polterex. Each has a stage for each world in turn, and its last serves all later worlds.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Puzzles {
    /// Seconds that a hint takes off the clock.
    #[schemars(range(min = 0, max = 600))]
    pub hint: Seconds,
    /// The towers that are bitten down to one of each height.
    #[schemars(length(min = 1, max = 100))]
    pub skyline: Vec<SkylineStage>,
    /// The crossword in neon signs.
    #[schemars(length(min = 1, max = 100))]
    pub hexword: Vec<HexwordStage>,
    /// The machines round the mayor.
    #[schemars(length(min = 1, max = 100))]
    pub sleepwalker: Vec<SleepwalkerStage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct SkylineStage {
    /// A block's columns and rows. Their product is the district's side.
    #[schemars(inner(range(min = 2, max = 3)))]
    pub block: [u32; 2],
    /// Towers to bite down. There are fewer if no more could be reasoned out.
    #[schemars(range(min = 1, max = 64))]
    pub towers: u32,
    /// Seconds on the clock.
    #[schemars(range(min = 10, max = 3600))]
    pub time: Seconds,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct HexwordStage {
    /// Blocks, each with a word round it.
    #[schemars(range(min = 2, max = 7))]
    pub words: u32,
    /// Letters that are given. No word is given whole.
    #[schemars(range(min = 0, max = 12))]
    pub lit: u32,
    /// Seconds on the clock.
    #[schemars(range(min = 10, max = 3600))]
    pub time: Seconds,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct SleepwalkerStage {
    /// Crushers, doors and lifts on his way.
    #[schemars(range(min = 4, max = 9))]
    pub machines: u32,
    /// Each holds some of the machines. There are always fewer of them than of those.
    #[schemars(range(min = 2, max = 5))]
    pub buttons: u32,
    /// The fewest presses that line them up. It is never more than three for each button.
    #[schemars(range(min = 1, max = 10))]
    pub par: u32,
    /// Seconds on the clock.
    #[schemars(range(min = 10, max = 3600))]
    pub time: Seconds,
}

impl Puzzles {
    /// For a command line, which counts from 1. With none named, each seed has the next.
    pub fn stage_for(&self, kind: BonusKind, named: Option<NonZero<usize>>, seed: u64) -> usize {
        let stages = match kind {
            BonusKind::Puzzle | BonusKind::Fall => 1,
            BonusKind::Skyline => self.skyline.len(),
            BonusKind::Hexword => self.hexword.len(),
            BonusKind::Sleepwalker => self.sleepwalker.len(),
        };
        named.map_or((seed % stages as u64) as usize, |stage| stage.get() - 1)
    }
}

/// That of the world at this place in the order of play, from a list that is never empty.
pub fn stage<T: Copy>(stages: &[T], world: usize) -> T {
    stages[world.min(stages.len() - 1)]
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub letters: [char; 6],
    pub clue: String,
}

impl Word {
    /// The one case in which letters are kept and compared.
    pub(crate) fn folded(letter: char) -> char {
        let capital = Self::capital(letter);
        capital.to_lowercase().next().unwrap_or(capital)
    }

    /// A letter whose capital is two letters stays as it is.
    pub(crate) fn capital(letter: char) -> char {
        let mut capitals = letter.to_uppercase();
        if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
    }

    pub(crate) fn alphabet(words: &[Self]) -> Vec<char> {
        let letters: BTreeSet<char> = words.iter().flat_map(|word| word.letters).collect();
        letters.into_iter().collect()
    }
}
