//! `monsters.json`: how each monster differs from the ghost of `rules.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::effect::{Effect, one};
use super::locomotion::Locomotion;
use super::titan_move::TitanMove;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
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
    #[serde(default = "one::<f32>")]
    #[schemars(range(min = 0.3, max = 2))]
    pub speed: f32,
    /// What multiplies the time between its blows; 1 if left out.
    #[serde(default = "one::<f32>")]
    #[schemars(range(min = 0.3, max = 5))]
    pub swing: f32,
    /// What multiplies the energy that attacks take from it; 1 if left out.
    #[serde(default = "one::<f32>")]
    #[schemars(range(min = 0.1, max = 5))]
    pub damage: f32,
    /// What its roar sets off besides.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 8))]
    pub roar: Vec<Effect>,
    /// What the phase button does once it is a titan. Left out, it only phases.
    #[serde(default, rename = "move", skip_serializing_if = "Option::is_none")]
    pub titan_move: Option<TitanMove>,
    #[serde(flatten)]
    pub locomotion: Locomotion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Build {
    Rex,
    Trike,
    Ptero,
    Anky,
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
            titan_move: None,
            locomotion: Locomotion::Walk,
        }
    }
}
