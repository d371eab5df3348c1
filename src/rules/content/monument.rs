//! Monuments: the few great buildings, each of which falls in its own way.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::building::Topple;
use super::effect::Effect;
use super::style::Art;
use crate::rules::units::Seconds;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct MonumentId(pub u32);

/// A great building.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Monument {
    /// The number that a level's `monuments` calls it by.
    pub id: MonumentId,
    /// What the game calls it.
    #[schemars(length(min = 1, max = 40))]
    pub name: String,
    /// Its sprites, which also set the side of its lot.
    pub look: MonumentLook,
    /// The name of a pack's sheet in sprites/monument/, to draw in place of the look's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 40))]
    pub sprites: Option<String>,
    /// The custom cities of styles with this art have it; left out, none does. A level may have any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art: Option<Art>,
    /// Where it stands, unless it has the central square.
    pub setting: Setting,
    /// The hits that it takes.
    #[schemars(range(min = 1, max = 200))]
    pub hits: u8,
    /// The fewest seconds from the first blow to the last. No blow then takes over a fifth of its hits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.5, max = 10))]
    pub fight: Option<Seconds>,
    /// Energy that its fall gives the monster.
    #[schemars(range(min = 0, max = 1000))]
    pub energy: f32,
    /// What its fall adds to the Destruct-O-Meter.
    #[schemars(range(min = 1, max = 10_000))]
    pub destruction: u32,
    /// Points for its fall, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
    /// How it falls away from the last blow. Left out, it sinks where it stands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub topple: Option<Topple>,
    /// What its fall sets off.
    #[schemars(length(max = 8))]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MonumentLook {
    Wheel,
    Watertower,
    Lighthouse,
    Crane,
    Rocket,
    Pyramid,
    Belfry,
    Palace,
    Stadium,
    Mast,
    Station,
    Minster,
    Hall,
    Fort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    Downtown,
    Old,
    Suburb,
    Industry,
    Park,
    Shore,
}

/// As much of a monument as shapes its city.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub id: MonumentId,
    pub side: i32,
    pub setting: Setting,
}

impl Monument {
    pub fn footprint(&self) -> Footprint {
        let side = match self.look {
            MonumentLook::Watertower | MonumentLook::Lighthouse => 2,
            MonumentLook::Wheel
            | MonumentLook::Crane
            | MonumentLook::Rocket
            | MonumentLook::Belfry
            | MonumentLook::Mast
            | MonumentLook::Minster
            | MonumentLook::Hall => 3,
            MonumentLook::Palace | MonumentLook::Station | MonumentLook::Fort => 4,
            MonumentLook::Pyramid | MonumentLook::Stadium => 5,
        };
        Footprint { id: self.id, side, setting: self.setting }
    }
}
