//! Mutations: when this happens, do that.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effect::Effect;
use crate::rules::units::Seconds;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct MutationId(pub u32);

/// Something new that a monster does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mutation {
    /// The number that a level's `mutations` calls it by.
    pub id: MutationId,
    /// What the game calls it.
    #[schemars(length(min = 1, max = 30))]
    pub name: String,
    /// What the game says that it does.
    #[schemars(length(min = 1, max = 120))]
    pub text: String,
    /// Its picture: a column of `ui/mutation.png`; 0 if left out.
    #[serde(default)]
    #[schemars(range(min = 0, max = 31))]
    pub icon: u32,
    /// Makes it a fusion, which comes only with holding both of these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fuses: Option<[MutationId; 2]>,
    /// What sets it off.
    pub when: Trigger,
    /// Seconds before it can be set off again.
    #[schemars(range(min = 0.2, max = 120))]
    pub rest: Seconds,
    /// What it does, from where it was set off.
    #[schemars(length(min = 1, max = 8))]
    pub effects: Vec<Effect>,
    /// Its second and third ranks, which come of taking it again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 2))]
    pub ranks: Vec<Rank>,
}

/// What a mutation does besides, once it has been taken again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rank {
    /// What the game says that this rank does.
    #[schemars(length(min = 1, max = 120))]
    pub text: String,
    /// What sets it off.
    pub when: Trigger,
    /// Seconds before it can be set off again. Each rank rests by itself.
    #[schemars(range(min = 0.2, max = 120))]
    pub rest: Seconds,
    /// Whether the lower ranks stop. Left out, they go on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replaces: bool,
    /// What it does, from where it was set off.
    #[schemars(length(min = 1, max = 8))]
    pub effects: Vec<Effect>,
}

/// How mutations last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Builds {
    /// How many times each offer can be redrawn.
    #[schemars(range(min = 0, max = 9))]
    pub redraws: u32,
    /// Whether each player carries one mutation on to the next level of a world.
    pub carry: bool,
}

/// What one rank of a mutation does, the first or a later one.
#[derive(Clone, Copy)]
pub struct Power<'a> {
    pub text: &'a str,
    pub when: Trigger,
    pub rest: Seconds,
    pub effects: &'a [Effect],
}

/// A mutation at a rank, which counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranked {
    pub id: MutationId,
    pub rank: usize,
}

impl Mutation {
    /// Nothing if it has no such rank.
    pub fn power(&self, rank: usize) -> Option<Power<'_>> {
        if rank == 1 {
            let Self { text, when, rest, effects, .. } = self;
            return Some(Power { text, when: *when, rest: *rest, effects });
        }
        let Rank { text, when, rest, effects, .. } = self.ranks.get(rank.checked_sub(2)?)?;
        Some(Power { text, when: *when, rest: *rest, effects })
    }

    /// Whether a rank still acts once a `higher` one is held.
    pub(crate) fn acts(&self, rank: usize, higher: usize) -> bool {
        !(2..).zip(&self.ranks).any(|(later, it)| it.replaces && rank < later && later <= higher)
    }

    /// All that it does at a rank.
    pub(crate) fn powers(&self, held: usize) -> impl Iterator<Item = Power<'_>> {
        (1..=held).filter(move |&rank| self.acts(rank, held)).filter_map(|rank| self.power(rank))
    }

    /// Those of every rank.
    pub(crate) fn all_effects(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().chain(self.ranks.iter().flat_map(|rank| &rank.effects))
    }
}

impl Ranked {
    /// As a player's list of mutations spells it: once for each rank.
    pub(crate) fn ids(self) -> impl Iterator<Item = MutationId> {
        std::iter::repeat_n(self.id, self.rank)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Trigger {
    Always,
    Bite,
    Collapse,
    Topple,
    Squash,
    Car,
    Wreck,
    Roar,
    Phase,
    Hurt,
}
