//! A level: where its city comes from, and what the monster must do there.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::blueprint::Blueprint;
use super::city::{City, Terrain};
use super::condition::{Challenge, Condition};
use super::contest::Contest;
use super::enemy::EnemyId;
use super::goals::Goal;
use super::monster::{MonsterKind, MonsterStats, Phase, Roar};
use super::mutation::MutationId;
use super::rules::Rules;
use super::script::{Act, LevelTrigger, MOST_TRIGGERS};
use super::sky::Sky;
use super::style::StyleId;
use super::text::Text;
use super::tuning::Tuning;
use crate::rules::units::Seconds;

/// The most people, cars and enemies in one level.
pub(crate) const MOST_ACTORS: u32 = 200_000;
/// The top of the range of `monster.drain`, past which a replay could not be read.
const MOST_DRAIN: f32 = 1000.0;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct LevelId(pub u32);

impl fmt::Display for LevelId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// What an imported town and its scores are kept under. It follows from the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TownId(pub u32);

impl TownId {
    pub fn of(city: &City) -> Self {
        Self(xxh3_64(city.rows(Terrain::letter).join("\n").as_bytes()) as u32)
    }
}

impl fmt::Display for TownId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:08x}", self.0)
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
    pub rules: Option<Arc<OwnRules>>,
}

/// `rules.json` with a level's `rules` laid over it.
#[derive(Debug, PartialEq)]
pub struct OwnRules {
    /// As the level gives them.
    pub written: serde_json::Value,
    pub rules: Rules,
    pub monster: MonsterStats,
    pub roar: Roar,
    pub phase: Phase,
}

/// A number times a factor, to three significant digits, so that 3 times 1.667 is 5.
pub(crate) fn scaled(number: f64, factor: f64) -> f64 {
    format!("{:.2e}", number * factor).parse().expect("a number can be read back")
}

impl OwnRules {
    /// The usual rules, but for a factor on the drain.
    pub(crate) fn with_drain(tuning: &Tuning, factor: f64) -> Self {
        let MonsterKind { stats: mut monster, roar, phase, .. } = tuning.monsters[0].clone();
        monster.drain = (scaled(monster.drain.into(), factor) as f32).min(MOST_DRAIN);
        // By way of its shortest digits, or 0.1 would be written as 0.10000000149.
        let drain = monster.drain.to_string().parse::<serde_json::Number>().ok();
        let written = serde_json::json!({"monster": {"drain": drain}});
        Self { written, rules: tuning.rules.clone(), monster, roar, phase }
    }

    pub fn over(&self, tuning: &Tuning) -> Tuning {
        let mut tuning = Tuning { rules: self.rules.clone(), ..tuning.clone() };
        for kind in &mut tuning.monsters {
            kind.stats = self.monster.clone();
            kind.roar = self.roar.clone();
            kind.phase = self.phase.clone();
        }
        tuning
    }
}

impl Level {
    /// The `usual` one, with the level's own rules if it has any.
    pub(crate) fn tuning<'a>(&self, usual: &'a Tuning) -> Cow<'a, Tuning> {
        self.rules.as_ref().map_or(Cow::Borrowed(usual), |own| Cow::Owned(own.over(usual)))
    }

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
    Generated(Blueprint),
    /// A painted picture, a Tiled map or a real town. It is the same on every seed.
    Drawn(Arc<City>),
}

impl CitySource {
    pub fn blueprint(&self) -> Option<&Blueprint> {
        match self {
            Self::Generated(blueprint) => Some(blueprint),
            Self::Drawn(_) => None,
        }
    }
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
    /// Whether fires start and spread.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fire: bool,
    /// The destruction at which the monsters take each of their grown forms.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 2))]
    pub growth: Vec<u32>,
    /// Those on offer in a level with growth. Without it, all are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mutations: Option<Vec<MutationId>>,
    /// Picks that each monster is given at the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 3))]
    pub picks: Option<u32>,
    /// What multiplies the drain and the army's damage, on top of the difficulty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.1, max = 1000))]
    pub pressure: Option<f32>,
    /// Shown with the level's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 300))]
    pub story: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_TRIGGERS))]
    pub events: Vec<LevelTrigger>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sky: Option<Sky>,
    /// In place of the one that is worked out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub par: Option<u64>,
    /// Whether no leash holds the monsters together.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub roaming: bool,
    /// With one the monsters are rivals, and there is no army.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
}

impl Mission {
    /// With nothing that is optional.
    pub fn new(goal: Goal, enemies: Vec<EnemyId>, spawn_rate: Seconds) -> Self {
        Self {
            goal,
            enemies,
            spawn_rate,
            people: None,
            cars: None,
            garrison: 0,
            max_enemies: None,
            pickups: None,
            renew: None,
            fire: false,
            growth: Vec::new(),
            mutations: None,
            picks: None,
            pressure: None,
            story: None,
            events: Vec::new(),
            challenge: None,
            sky: None,
            par: None,
            roaming: false,
            contest: None,
        }
    }

    /// Those of its events, and then those of its challenge.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let events = self.events.iter().flat_map(|it| [&it.when].into_iter().chain(&it.unless));
        events.chain(self.challenge.iter().flat_map(|it| it.when.iter().chain(&it.unless)))
    }

    /// Whether a mutation may be offered here, or carried in.
    pub(crate) fn allows(&self, id: MutationId) -> bool {
        self.mutations.as_ref().is_none_or(|ids| ids.contains(&id))
    }

    pub fn acts(&self) -> impl Iterator<Item = &Act> {
        self.events.iter().flat_map(|trigger| &trigger.r#do)
    }
}
