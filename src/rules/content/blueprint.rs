//! All that shapes a generated city, apart from its seed.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::monument::Footprint;
use super::style::Features;
use crate::rules::units::Extent;

#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    pub dials: Dials,
    pub features: Features,
    /// Only a planned city has any.
    pub monuments: Vec<Footprint>,
}

impl Blueprint {
    pub fn new(dials: Dials, features: Features) -> Self {
        Self { dials, features, monuments: Vec::new() }
    }
}

/// The shape of a city.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    clap::ValueEnum,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Plan {
    #[default]
    Grid,
    Town,
    Coast,
    River,
    Islands,
    Walled,
}

impl Plan {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The legal values of `size` and `length`.
    pub fn sides(self) -> RangeInclusive<u32> {
        let least = match self {
            Self::Grid => 8,
            Self::Town => 16,
            Self::Coast | Self::River | Self::Islands | Self::Walled => 24,
        };
        least..=1024
    }

    /// Whether water always reaches the map's edge.
    pub(crate) fn is_watery(self) -> bool {
        matches!(self, Self::Coast | Self::River | Self::Islands)
    }

    /// The plan that is `steps` on, round the ends.
    pub fn turned(self, steps: i32) -> Self {
        Self::ALL[(self as i32 + steps).rem_euclid(Self::ALL.len() as i32) as usize]
    }
}

/// One of the generator's four settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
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

    /// Its legal values in a grid city of this size.
    pub fn range(self, size: u32) -> RangeInclusive<u32> {
        match self {
            Self::Size => Plan::Grid.sides(),
            Self::Density | Self::Level => 1..=10,
            Self::Connections => 1..=size,
        }
    }
}

/// A legal value for each [`Dial`], with a plan and a length that suit them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dials {
    values: [u32; 4],
    plan: Plan,
    /// Without one, the city is square.
    length: Option<u32>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key} is {value}, but must be from {} to {}{}", range.start(), range.end(),
    plan.map_or(String::new(), |plan| format!(" for the plan `{}`", plan.name())))]
pub struct DialError {
    pub key: &'static str,
    pub value: u32,
    pub range: RangeInclusive<u32>,
    /// The plan, if that is what narrows the range.
    pub plan: Option<Plan>,
}

impl Dials {
    /// Of a square grid.
    pub fn new(size: u32, density: u32, level: u32, connections: u32) -> Result<Self, DialError> {
        Self::planned([size, density, level, connections], Plan::Grid, None)
    }

    /// `values` are in the order of [`Dial::ALL`].
    pub fn planned(values: [u32; 4], plan: Plan, length: Option<u32>) -> Result<Self, DialError> {
        let cause = if plan == Plan::Grid { None } else { Some(plan) };
        let sides = [("size", values[0]), ("length", length.unwrap_or(values[0]))]
            .map(|(key, value)| DialError { key, value, range: plan.sides(), plan: cause });
        let dials = Dial::ALL.into_iter().zip(values).map(|(dial, value)| DialError {
            key: dial.name(),
            value,
            range: dial.range(values[0]),
            plan: None,
        });
        let wrong = sides.into_iter().chain(dials).find(|it| !it.range.contains(&it.value));
        wrong.map_or(Ok(Self { values, plan, length }), Err)
    }

    pub fn get(self, dial: Dial) -> u32 {
        self.values[dial as usize]
    }

    pub fn plan(self) -> Plan {
        self.plan
    }

    pub fn length(self) -> Option<u32> {
        self.length
    }

    pub fn extent(self) -> Extent {
        let size = self.get(Dial::Size);
        Extent::new(size as i32, self.length.unwrap_or(size) as i32)
    }

    pub fn with(mut self, dial: Dial, value: u32) -> Result<Self, DialError> {
        self.values[dial as usize] = value;
        Self::planned(self.values, self.plan, self.length)
    }

    pub fn with_length(self, length: Option<u32>) -> Result<Self, DialError> {
        Self::planned(self.values, self.plan, length)
    }

    /// A city that is too small for the plan grows until it is not.
    pub fn with_plan(mut self, plan: Plan) -> Self {
        let least = *plan.sides().start();
        self.values[0] = self.values[0].max(least);
        Self { plan, length: self.length.map(|length| length.max(least)), ..self }
    }
}
