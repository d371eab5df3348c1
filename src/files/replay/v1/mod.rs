//! Format 1, frozen. These types are what it held and never change; only their thawing follows
//! the live ones.

mod records;
mod rules;
mod thaw;

use records::{BuildingKind, Difficulty, EnemyKind, Perks, Style};
use rules::Rules;
use schemars::JsonSchema;
use serde::Deserialize;
use thaw::{Thaw, frozen_enums, frozen_structs};

use super::description;
use crate::rules::content::{self, EnemyId, GoalType, LevelId, Terms};
use crate::rules::matchplay;
use crate::rules::sim::{self, Player};
use crate::rules::units::{Seconds, Ticks};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Description {
    level: LevelId,
    title: String,
    seed: u64,
    difficulty: Difficulty,
    assists: Assists,
    perks: Perks,
    result: Verdict,
    mission: Mission,
    style: Style,
    tuning: Tuning,
    city: Vec<String>,
    #[schemars(range(min = 1, max = 3600))]
    check_every: Ticks,
}

#[derive(Deserialize, JsonSchema)]
struct Tuning {
    rules: Rules,
    buildings: [BuildingKind; 7],
    enemies: Vec<EnemyKind>,
}

/// As `levels.json` spelled it.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct GoalFields {
    #[schemars(range(min = 1, max = 6))]
    r#type: u32,
    #[schemars(range(min = 1))]
    destruct_goal: Option<u32>,
    #[schemars(range(min = 1, max = 3600))]
    time_limit: Option<Seconds>,
    target: Option<EnemyId>,
    #[schemars(range(min = 1, max = 100))]
    trucks: Option<u32>,
    #[schemars(range(min = 1, max = 600))]
    truck_gap: Option<Seconds>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(try_from = "GoalFields")]
struct Goal(content::Goal);

frozen_structs! { content:
    struct Mission {
        goal: Goal,
        enemies: Vec<EnemyId>,
        #[schemars(extend("exclusiveMinimum" = 0))]
        spawn_rate: Seconds,
        people: Option<u32> = 0 to 200_000,
        cars: Option<u32> = 0 to 200_000,
        garrison: u32 = 0 to 200_000,
        max_enemies: Option<u32> = 0 to 200_000,
        pickups: Option<Seconds> = 1 to 600,
        renew: Option<Seconds> = 1 to 600,
    } + { fire: false, growth: Vec::new(), mutations: None, picks: None, pressure: None, story: None, events: Vec::new(), challenge: None, sky: None, par: None, roaming: false, contest: None }
}

frozen_structs! { sim:
    struct Assists {
        speed: u8 = 50 to 100,
        no_drain: bool,
        invincible: bool,
        #[serde(default)]
        bot: bool,
    }
}

frozen_structs! { matchplay:
    struct Verdict {
        outcome: RunOutcome,
        ticks: Ticks,
        score: u64,
        hash: String,
    }
}

frozen_enums! { matchplay:
    enum RunOutcome { Won, Lost, Timeout }
}

impl From<Description> for description::Description {
    fn from(old: Description) -> Self {
        let (rex, rules) = old.tuning.rules.thaw();
        Self {
            level: old.level,
            title: old.title,
            seed: old.seed,
            difficulty: old.difficulty.thaw(),
            assists: old.assists.thaw(),
            players: Player::all_with(old.perks.thaw()),
            result: old.result.thaw(),
            mission: old.mission.thaw(),
            style: old.style.thaw(),
            tuning: content::Tuning {
                rules,
                monsters: vec![rex],
                buildings: old.tuning.buildings.map(Thaw::thaw),
                enemies: old.tuning.enemies.thaw(),
                monuments: Vec::new(),
                mutations: Vec::new(),
                tricks: Vec::new(),
            },
            city: old.city,
            wide_lots: Vec::new(),
            layout: None,
            markers: None,
            check_every: old.check_every,
        }
    }
}

impl Thaw for Goal {
    type Live = content::Goal;

    fn thaw(self) -> Self::Live {
        self.0
    }
}

impl TryFrom<GoalFields> for Goal {
    type Error = &'static str;

    fn try_from(fields: GoalFields) -> Result<Self, Self::Error> {
        let terms = Terms {
            destruct_goal: fields.destruct_goal,
            time_limit: fields.time_limit,
            target: fields.target,
            trucks: fields.trucks,
            truck_gap: fields.truck_gap,
            ..Terms::default()
        };
        let goal = GoalType::try_from(fields.r#type).ok().and_then(|r#type| r#type.with(terms));
        goal.map(Self).ok_or("the goal lacks a field that its type needs")
    }
}
