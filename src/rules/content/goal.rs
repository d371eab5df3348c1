//! The win conditions: a level's `type`, with the numbers that it needs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::enemy::EnemyId;
use crate::rules::units::Seconds;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "GoalFields", into = "GoalFields")]
pub enum Goal {
    /// Fill the Destruct-O-Meter.
    Destruction {
        amount: u32,
    },
    /// Fill it in time.
    Clock {
        amount: u32,
        limit: Seconds,
    },
    Survival {
        limit: Seconds,
    },
    /// Bring down every landmark.
    Landmarks,
    /// Wreck every truck before it leaves by a connection.
    Convoy {
        kind: EnemyId,
        count: u32,
        every: Seconds,
    },
    Boss {
        kind: EnemyId,
    },
}

/// A goal as `levels.json` spells it. Its type says which of the other fields it needs.
#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct GoalFields {
    pub r#type: u32,
    #[schemars(range(min = 1))]
    pub destruct_goal: Option<u32>,
    #[schemars(range(min = 1, max = 3600))]
    pub time_limit: Option<Seconds>,
    pub target: Option<EnemyId>,
    #[schemars(range(min = 1, max = 100))]
    pub trucks: Option<u32>,
    #[schemars(range(min = 1, max = 600))]
    pub truck_gap: Option<Seconds>,
}

impl Goal {
    /// For each type from 1, the keys that it needs.
    pub const KEYS: [&[&str]; 6] = [
        &["destructGoal"],
        &["destructGoal", "timeLimit"],
        &["timeLimit"],
        &[],
        &["target", "trucks", "truckGap"],
        &["target"],
    ];

    /// The destruction that it asks for, if any.
    pub fn amount(self) -> Option<u32> {
        GoalFields::from(self).destruct_goal
    }

    pub fn amount_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Destruction { amount } | Self::Clock { amount, .. } => Some(amount),
            _ => None,
        }
    }

    /// The kind of enemy that must be wrecked, if any.
    pub fn target(self) -> Option<EnemyId> {
        GoalFields::from(self).target
    }

    /// Whether the city must grow back, because the level may outlast it.
    pub fn renews(self) -> bool {
        matches!(self, Self::Survival { .. } | Self::Boss { .. })
    }
}

impl TryFrom<GoalFields> for Goal {
    type Error = &'static str;

    fn try_from(terms: GoalFields) -> Result<Self, Self::Error> {
        let GoalFields {
            r#type,
            destruct_goal: amount,
            time_limit: limit,
            target: kind,
            trucks,
            truck_gap,
        } = terms;
        let goal = || match r#type {
            1 => Some(Self::Destruction { amount: amount? }),
            2 => Some(Self::Clock { amount: amount?, limit: limit? }),
            3 => Some(Self::Survival { limit: limit? }),
            4 => Some(Self::Landmarks),
            5 => Some(Self::Convoy { kind: kind?, count: trucks?, every: truck_gap? }),
            6 => Some(Self::Boss { kind: kind? }),
            _ => None,
        };
        goal().ok_or("the goal's type is unknown, or lacks a field that it needs")
    }
}

impl From<Goal> for GoalFields {
    fn from(goal: Goal) -> Self {
        let of = |r#type: u32| Self { r#type, ..Self::default() };
        match goal {
            Goal::Destruction { amount } => Self { destruct_goal: Some(amount), ..of(1) },
            Goal::Clock { amount, limit } => {
                Self { destruct_goal: Some(amount), time_limit: Some(limit), ..of(2) }
            }
            Goal::Survival { limit } => Self { time_limit: Some(limit), ..of(3) },
            Goal::Landmarks => of(4),
            Goal::Convoy { kind, count, every } => {
                Self { target: Some(kind), trucks: Some(count), truck_gap: Some(every), ..of(5) }
            }
            Goal::Boss { kind } => Self { target: Some(kind), ..of(6) },
        }
    }
}
