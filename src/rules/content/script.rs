//! A level's events: when this, do that. Here each is a *trigger*, since the rules' `Event`s are reports.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::condition::Condition;
use super::effect::Effect;
use super::enemy::EnemyId;
use super::goals::Goal;
use super::hazard::{Barrage, Tide};
use super::sky::Sky;
use crate::rules::units::Seconds;

pub(crate) const MOST_TRIGGERS: usize = 64;

/// Something that happens once, or else again and again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LevelTrigger {
    /// It happens as soon as all of this is so.
    pub when: Condition,
    /// It neither happens nor repeats while this is so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unless: Option<Condition>,
    /// It happens again this many seconds later, and so on. Its line is said only once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.5, max = 600))]
    pub every: Option<Seconds>,
    /// How many times it happens in all. Left out, it goes on to the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1000))]
    pub times: Option<u32>,
    /// What happens, in order.
    #[schemars(length(min = 1, max = 8))]
    pub r#do: Vec<Act>,
}

impl LevelTrigger {
    /// Whether it waits for time and events alone, so that the player cannot put it off.
    pub(crate) fn is_timed(&self) -> bool {
        let Condition { after, seconds, .. } = self.when;
        self.unless.is_none() && self.when == Condition { after, seconds, ..Condition::default() }
    }
}

/// Each key that it gives is done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Act {
    /// A line to show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 160))]
    pub say: Option<String>,
    /// Who says it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 30))]
    pub by: Option<String>,
    /// The id of a kind of enemy to send, however many there are already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spawn: Option<EnemyId>,
    /// How many of them; 1 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 100))]
    pub count: Option<u32>,
    /// How many buildings to set alight. From then on fire spreads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 100))]
    pub fire: Option<u32>,
    /// How many people run out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 200))]
    pub people: Option<u32>,
    /// An effect, as a monument has. It heads for the centre of town.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    /// Things that fall from the sky.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub barrage: Option<Barrage>,
    /// Where those five happen: an area of the map, a district, `centre`, `start` or `monster`. Left out, enemies come in as usual and the rest is at the monster. A line points at the area that it names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 80))]
    pub at: Option<String>,
    /// Energy that each monster is given, or below 0 loses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -1000, max = 1000))]
    pub energy: Option<f32>,
    /// A new goal, with a level's `type` and its keys. Its destruction and its time count from now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    /// The kinds that spawn from now on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enemies: Option<Vec<EnemyId>>,
    /// Seconds between spawns from now on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("exclusiveMinimum" = 0))]
    pub spawn_rate: Option<Seconds>,
    /// Whether the whole city is without power from now on, which also stops its barracks and radars.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dark: Option<bool>,
    /// The light and the weather from now on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sky: Option<Sky>,
    /// Sets a flood, a dune, an avalanche or lava moving over the land.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tide: Option<Tide>,
    /// With `true`, all rubble grows back, outwards from the monster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rebuild: Option<bool>,
    /// Ends the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
}

impl Act {
    /// Only what it says and shows.
    pub(crate) fn remark(&self) -> Self {
        Self { say: self.say.clone(), by: self.by.clone(), sky: self.sky, ..Self::default() }
    }

    /// Every kind of enemy that it names.
    pub fn kinds(&self) -> impl Iterator<Item = EnemyId> {
        let target = self.goal.as_ref().and_then(|goal| goal.terms().target);
        self.spawn.into_iter().chain(self.enemies.iter().flatten().copied()).chain(target)
    }
}
