//! The bonus games, and the numbers of the sliding puzzle and the fall: `bonus` in `rules.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use strum::{IntoStaticStr, VariantArray};

use crate::rules::units::Seconds;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Deserialize,
    JsonSchema,
    IntoStaticStr,
    VariantArray,
    clap::ValueEnum,
)]
#[strum(serialize_all = "camelCase")]
#[serde(rename_all = "camelCase")]
pub enum BonusKind {
    /// A sliding-tile puzzle.
    Puzzle,
    /// A fall through the sky, dodging asteroids.
    Fall,
    /// Towers to bite down until each row, column and block has one of each height.
    Skyline,
    /// A hexagonal crossword.
    Hexword,
    /// Machines to line up round the mayor.
    Sleepwalker,
}

impl BonusKind {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// What its lines in the catalogue, and its sheet in `map/`, go by.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BonusRules {
    /// The sliding-tile puzzle of the city just wrecked.
    pub puzzle: PuzzleRules,
    /// The fall from space.
    pub fall: FallRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleRules {
    /// Seconds on the clock.
    #[schemars(range(min = 5, max = 55))]
    pub time: Seconds,
    /// Slides in the shuffle, which is also the fewest that solve it.
    #[schemars(range(min = 1, max = 16))]
    pub slides: u32,
    /// Seconds without a slide before the best one is pointed out.
    #[schemars(range(min = 1, max = 60))]
    pub hint_after: Seconds,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FallRules {
    /// Seconds from space to the ground.
    #[schemars(range(min = 10, max = 58))]
    pub time: Seconds,
    /// Hits that end the fall.
    #[schemars(range(min = 1, max = 9))]
    pub lives: u32,
    /// Seconds after a hit in which asteroids do no harm.
    #[schemars(range(min = 0, max = 5))]
    pub mercy: Seconds,
    /// Pixels a second at which the ghost steers. The sky is 560 wide.
    #[schemars(range(min = 100, max = 500))]
    pub speed: f32,
    /// Asteroids a second at the start. By the end there are twice as many.
    #[schemars(range(min = 0.5, max = 20))]
    pub asteroids: f32,
    /// Pixels a second at which they come at the start. By the end they are half as fast again.
    #[schemars(range(min = 60, max = 400))]
    pub asteroid_speed: f32,
    /// Pixels to spare on each side of the ghost along the way that is always left clear.
    #[schemars(range(min = 10, max = 100))]
    pub clearance: f32,
    /// Souls to catch to win back a lost life.
    #[schemars(range(min = 1, max = 200))]
    pub souls_per_life: u32,
}
