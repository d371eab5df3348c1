//! How a monster gets about and wrecks things, and the numbers of each kind of locomotion.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::effect::Effect;
use crate::rules::units::Seconds;

// A monster's record chooses one by its key, and walks if it has none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, VariantNames)]
#[serde(from = "LocomotionFields", into = "LocomotionFields")]
#[strum(serialize_all = "camelCase")]
pub enum Locomotion {
    Walk,
    Charge(Charge),
    Flight(Flight),
    Club(Club),
}

impl Locomotion {
    /// The keys that choose one, of which a record may have only one.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        Self::VARIANTS.iter().copied().filter(|&key| key != "walk")
    }

    /// Whether it can be over a roof or over water.
    pub fn flies(&self) -> bool {
        matches!(self, Self::Flight(_))
    }
}

// As files spell it.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
struct LocomotionFields {
    /// Makes it gather speed, and plough through what it meets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    charge: Option<Charge>,
    /// Makes it fly while it is steered, and dive when it is not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    flight: Option<Flight>,
    /// Makes it bat what it meets across the city.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    club: Option<Club>,
}

impl From<LocomotionFields> for Locomotion {
    fn from(fields: LocomotionFields) -> Self {
        let LocomotionFields { charge, flight, club } = fields;
        let given = [charge.map(Self::Charge), flight.map(Self::Flight), club.map(Self::Club)];
        given.into_iter().flatten().next().unwrap_or(Self::Walk)
    }
}

impl From<Locomotion> for LocomotionFields {
    fn from(locomotion: Locomotion) -> Self {
        let mut fields = Self::default();
        match locomotion {
            Locomotion::Walk => {}
            Locomotion::Charge(charge) => fields.charge = Some(charge),
            Locomotion::Flight(flight) => fields.flight = Some(flight),
            Locomotion::Club(club) => fields.club = Some(club),
        }
        fields
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Charge {
    /// What multiplies its speed at full tilt.
    #[schemars(range(min = 1, max = 3))]
    pub speed: f32,
    /// Seconds from a standstill to full tilt.
    #[schemars(range(min = 0.1, max = 10))]
    pub run_up: Seconds,
    /// Degrees a second that it can turn at full tilt.
    #[schemars(range(min = 10, max = 720))]
    pub turn: f32,
    /// Hits that it deals at full tilt.
    #[schemars(range(min = 1, max = 30))]
    pub hits: u8,
    /// The share of full tilt that each hit of a flattened building costs.
    #[schemars(range(min = 0, max = 1))]
    pub drag: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Flight {
    /// Seconds to climb to its full height. A dive takes half as long.
    #[schemars(range(min = 0.1, max = 5))]
    pub climb: Seconds,
    /// Hits that a dive from there deals.
    #[schemars(range(min = 0, max = 30))]
    pub hits: u8,
    /// Tiles beyond its body that a dive strikes, and that its talons reach.
    #[schemars(range(min = 0.1, max = 3))]
    pub reach: f32,
    /// Energy a second that it swallows of what it has earned, once it has landed.
    #[schemars(range(min = 1, max = 1000))]
    pub digest: f32,
    /// What its load does when it lets go.
    pub drop: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Club {
    /// Hits that a swing deals. A building with no more than these left is batted.
    #[schemars(range(min = 1, max = 30))]
    pub hits: u8,
    /// Tiles beyond its body that a swing reaches.
    #[schemars(range(min = 0.6, max = 3))]
    pub reach: f32,
    /// What a batted thing does.
    pub bat: Effect,
}
