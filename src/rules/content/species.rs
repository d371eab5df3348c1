//! `monsters.json`: how each monster differs from the ghost of `rules.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::effect::Effect;
use crate::rules::units::Seconds;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[schemars(inline)]
pub struct MonsterId(pub u32);

/// A monster that can be played. With none of `charge`, `flight` and `club`, it walks and bites.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Species {
    /// The number that `--monster` calls it by. The lowest is the one that players start with.
    pub id: MonsterId,
    /// What the game calls it.
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// How it plays, in a sentence.
    #[schemars(length(max = 140))]
    pub text: String,
    /// What its two buttons do, the roar's first.
    #[serde(default)]
    #[schemars(inner(length(max = 60)))]
    pub buttons: [String; 2],
    /// Its sprites and its voice.
    pub look: Build,
    /// The name of a pack's folder in sprites/, whose sheets are drawn in place of the look's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 40))]
    pub sprites: Option<String>,
    /// The id of the world that a lone player must finish first. Left out, it is open from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unlocked_by: Option<u32>,
    /// What multiplies its speed; 1 if left out.
    #[serde(default = "one")]
    #[schemars(range(min = 0.3, max = 2))]
    pub speed: f32,
    /// What multiplies the time between its blows; 1 if left out.
    #[serde(default = "one")]
    #[schemars(range(min = 0.3, max = 5))]
    pub swing: f32,
    /// What multiplies the energy that attacks take from it; 1 if left out.
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 5))]
    pub damage: f32,
    /// What its roar sets off besides.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 8))]
    pub roar: Vec<Effect>,
    /// Makes it gather speed, and plough through what it meets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub charge: Option<Charge>,
    /// Makes it fly while it is steered, and dive when it is not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flight: Option<Flight>,
    /// Makes it bat what it meets across the city.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<Club>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[schemars(inline)]
pub enum Build {
    Rex,
    Trike,
    Ptero,
    Anky,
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

/// How a monster gets about and wrecks things.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way<'a> {
    Bite,
    Charge(&'a Charge),
    Flight(&'a Flight),
    Club(&'a Club),
}

impl Species {
    /// The keys that choose a way, of which a record may have one.
    pub const WAYS: [&'static str; 3] = ["charge", "flight", "club"];

    pub fn way(&self) -> Way<'_> {
        match (&self.charge, &self.flight, &self.club) {
            (Some(charge), ..) => Way::Charge(charge),
            (_, Some(flight), _) => Way::Flight(flight),
            (.., Some(club)) => Way::Club(club),
            _ => Way::Bite,
        }
    }
}

impl Default for Species {
    /// The only one that a replay with no species can have had.
    fn default() -> Self {
        Self {
            id: MonsterId(0),
            name: "Rex".into(),
            text: String::new(),
            buttons: Default::default(),
            look: Build::Rex,
            sprites: None,
            unlocked_by: None,
            speed: 1.0,
            swing: 1.0,
            damage: 1.0,
            roar: Vec::new(),
            charge: None,
            flight: None,
            club: None,
        }
    }
}

fn one() -> f32 {
    1.0
}
