//! What a level can ask about a game, to set off an event or to award its own medal.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr};

use super::cause::Cause;
use super::enemy::EnemyId;
use super::form::Form;
use crate::rules::units::Seconds;

/// It holds when all that it gives is so.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Condition {
    /// The event at this place in the list, counted from 0, has happened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 63))]
    pub after: Option<usize>,
    /// This many seconds have passed: since the start, or since the event that `after` names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 3600))]
    pub seconds: Option<Seconds>,
    /// The meter has reached this percentage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 100))]
    pub meter: Option<f32>,
    /// The monster has grown into this form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<Form>,
    /// One of these has fallen, or `count` of them. A monument is also a landmark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fell: Option<Casualty>,
    /// With `fell`, it counts only the buildings or enemies that this brought down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Cause>,
    /// With `fell`, it counts only the buildings or enemies that fell in this place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 80))]
    pub r#in: Option<String>,
    /// An enemy of this kind has been wrecked, or `count` of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrecked: Option<EnemyId>,
    /// The monsters have done this, or done it `count` times.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub did: Option<Feat>,
    /// How many `fell`, `wrecked` and `did` each need; 1 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1))]
    pub count: Option<u32>,
    /// A combo has been this long.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1))]
    pub combo: Option<u32>,
    /// A monster's energy is down to this percentage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 100))]
    pub energy: Option<f32>,
    /// A monster is in this place: an area of the map, a district, `centre` or `start`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 80))]
    pub enters: Option<String>,
}

impl Condition {
    /// Whether `fell` counts only some of what has.
    pub(crate) fn is_selective(&self) -> bool {
        self.by.is_some() || self.r#in.is_some()
    }

    /// Whether each fall that it counts is one that the other counts too, if both ask about one kind.
    pub(crate) fn is_as_selective_as(&self, other: &Self) -> bool {
        (other.by.is_none() || self.by == other.by)
            && (other.r#in.is_none() || self.r#in == other.r#in)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, EnumCount, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Casualty {
    Building,
    Tower,
    Wall,
    Landmark,
    Monument,
    Depot,
    Barracks,
    Radar,
    Plant,
    Train,
    Car,
    Person,
    Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, EnumCount)]
#[serde(rename_all = "lowercase")]
pub enum Feat {
    Roar,
    Phase,
    Kick,
    Ignite,
    Pickup,
    Fuse,
    Suffer,
    Dodge,
}

/// A level's own third medal. It needs a win, and one or both of its conditions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Challenge {
    /// What the medal is called.
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// What it asks, in a few words.
    #[schemars(length(min = 1, max = 40))]
    pub text: String,
    /// This must be so at some moment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<Condition>,
    /// This must never be so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unless: Option<Condition>,
}
