//! A level: where its city comes from, and what the monster must do there.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use image::RgbImage;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::enemy::EnemyId;
use super::goal::{Goal, GoalFields};
use super::style::{Features, StyleId};
use crate::rules::units::Seconds;

/// The most people, cars and enemies in one level.
pub const MOST_ACTORS: u32 = 200_000;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[schemars(inline)]
pub struct LevelId(pub u32);

impl fmt::Display for LevelId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub id: LevelId,
    pub name: Option<String>,
    pub style: StyleId,
    pub city: CitySource,
    /// Without one, the city is new on every visit.
    pub seed: Option<u64>,
    pub mission: Mission,
}

impl Level {
    pub fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| town_name(self.id))
    }
}

/// For a level that has no name. No two of any 56 ids in a row have the same.
fn town_name(id: LevelId) -> String {
    const STEMS: [&str; 8] =
        ["Maple", "Butter", "Pebble", "Willow", "Apple", "Thistle", "Honey", "Otter"];
    const ENDS: [&str; 7] = ["ton", "wick", " Green", "bury", " Cross", "ford", " Falls"];
    let id = id.0 as usize;
    format!("{}{}", STEMS[id % STEMS.len()], ENDS[id % ENDS.len()])
}

/// Where a level's city comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum CitySource {
    Generated(Dials, Features),
    /// A picture in the generator's own colours, one pixel a tile.
    Painted(Arc<RgbImage>),
}

/// What happens in a level's city.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Mission {
    #[schemars(with = "GoalFields")]
    pub goal: Goal,
    /// The kinds that spawn; repeating one weights it. May be empty.
    pub enemies: Vec<EnemyId>,
    #[schemars(extend("exclusiveMinimum" = 0))]
    pub spawn_rate: Seconds,
    #[schemars(range(max = MOST_ACTORS))]
    pub people: Option<u32>,
    #[schemars(range(max = MOST_ACTORS))]
    pub cars: Option<u32>,
    #[schemars(range(max = MOST_ACTORS))]
    pub garrison: u32,
    #[schemars(range(max = MOST_ACTORS))]
    pub max_enemies: Option<u32>,
    /// Between pick-ups. Without it there are none.
    #[schemars(range(min = 1, max = 600))]
    pub pickups: Option<Seconds>,
    /// Until rubble grows back. Without it, only a goal that renews has it grow back.
    #[schemars(range(min = 1, max = 600))]
    pub renew: Option<Seconds>,
}

/// One of the generator's four settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Dial {
    Size,
    Density,
    Level,
    Connections,
}

impl Dial {
    pub const ALL: [Self; 4] = [Self::Size, Self::Density, Self::Level, Self::Connections];

    /// As it is spelled in JSON and in flags.
    pub fn name(self) -> &'static str {
        ["size", "density", "level", "connections"][self as usize]
    }

    /// Its legal values in a city of this size.
    pub fn range(self, size: u32) -> RangeInclusive<u32> {
        match self {
            Self::Size => 8..=1024,
            Self::Density | Self::Level => 1..=10,
            Self::Connections => 1..=size,
        }
    }
}

/// A legal value for each [`Dial`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dials([u32; 4]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is {value}, but must be from {} to {}", dial.name(), range.start(), range.end())]
pub struct DialError {
    pub dial: Dial,
    pub value: u32,
    pub range: RangeInclusive<u32>,
}

impl Dials {
    pub fn new(size: u32, density: u32, level: u32, connections: u32) -> Result<Self, DialError> {
        let values = [size, density, level, connections];
        for (dial, value) in Dial::ALL.into_iter().zip(values) {
            let range = dial.range(size);
            if !range.contains(&value) {
                return Err(DialError { dial, value, range });
            }
        }
        Ok(Self(values))
    }

    pub fn get(self, dial: Dial) -> u32 {
        self.0[dial as usize]
    }

    pub fn with(mut self, dial: Dial, value: u32) -> Result<Self, DialError> {
        self.0[dial as usize] = value;
        let [size, density, level, connections] = self.0;
        Self::new(size, density, level, connections)
    }

    pub fn size(self) -> i32 {
        self.get(Dial::Size) as i32
    }
}
