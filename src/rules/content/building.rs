//! The seven sizes of building.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::units::{Heading, Lot, Point, Seconds};

/// From 1, a house, to 7, a skyscraper. It is also the number of hits that the building takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Size(u8);

impl Size {
    pub const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub fn new(size: u8) -> Option<Self> {
        (1..=7).contains(&size).then_some(Self(size))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// From 0, for tables.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// What one size of building gives when it falls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct BuildingKind {
    /// The size that this record describes, which is also the number of hits it takes.
    #[schemars(range(min = 1, max = 7))]
    pub size: u8,
    /// Energy that its collapse gives the monster.
    #[schemars(range(min = 0, max = 1000))]
    pub energy: f32,
    /// What its collapse adds to the Destruct-O-Meter.
    #[schemars(range(min = 1, max = 1000))]
    pub destruction: u32,
    /// Points for its collapse, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
    /// The most people that run out of it. At least half as many do, rounded down.
    #[schemars(range(min = 0, max = 50))]
    pub people: u32,
    /// How it falls away from the last blow. Left out, it sinks where it stands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub topple: Option<Topple>,
}

/// How a tower falls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Topple {
    /// How many tiles it lands on.
    #[schemars(range(min = 1, max = 8))]
    pub reach: u8,
    /// Hits dealt to each building and enemy that it lands on.
    #[schemars(range(min = 1, max = 7))]
    pub hits: u8,
    /// Seconds that it takes to land, in place of `toppleTime`. The combo waits for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.1, max = 5))]
    pub time: Option<Seconds>,
}

impl Topple {
    /// Whether a tower that falls from `lot` lands on a square body of this side.
    pub fn covers(self, lot: Lot, heading: Heading, at: Point, body: f32) -> bool {
        let gap = at - lot.centre();
        let reach = f32::from(self.reach);
        let side = lot.side as f32;
        let along = gap.dot(heading.vector());
        let across = gap.perp_dot(heading.vector());
        (along - (reach + side) / 2.0).abs() < (reach + body) / 2.0
            && across.abs() < (side + body) / 2.0
    }
}
