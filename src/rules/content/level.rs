//! A level: where its city comes from, and what the monster must do there.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use image::RgbImage;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::enemy::EnemyId;
use super::goals::Goal;
use super::style::{Features, StyleId};
use super::text::Text;
use crate::rules::units::Seconds;
use strum::{IntoStaticStr, VariantArray};

/// The most people, cars and enemies in one level.
pub(crate) const MOST_ACTORS: u32 = 200_000;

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
    pub fn title(&self, text: &Text) -> String {
        self.name.clone().unwrap_or_else(|| town_name(self.id, text))
    }
}

/// For a level that has no name. With 8 stems and 7 ends, no two of 56 ids in a row have the same.
fn town_name(id: LevelId, text: &Text) -> String {
    let part = |key: &'static str| {
        let parts: Vec<&str> = text.get(key).split('|').collect();
        parts[id.0 as usize % parts.len()]
    };
    [part("town.stems"), part("town.ends")].concat()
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Dial {
    Size,
    Density,
    Level,
    Connections,
}

impl Dial {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// As it is spelled in JSON and in flags.
    pub fn name(self) -> &'static str {
        self.into()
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
