//! All the numbers that a game is played by.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::building::{BuildingKind, Size};
use super::enemy::{EnemyId, EnemyKind};
use super::monster::MonsterKind;
use super::monument::{Monument, MonumentId};
use super::mutation::{Builds, Mutation, MutationId};
use super::rules::Rules;
use super::species::MonsterId;
use super::trick::Trick;

/// The numbers of the rules, which all levels share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Tuning {
    pub rules: Rules,
    /// In order of id.
    #[schemars(length(min = 1, max = 100))]
    pub monsters: Vec<MonsterKind>,
    /// In order of size.
    pub buildings: [BuildingKind; 7],
    /// By `since` and then by id, so that no later kind moves an earlier one: the hash holds places.
    pub enemies: Vec<EnemyKind>,
    #[serde(default)]
    pub monuments: Vec<Monument>,
    #[serde(default)]
    pub mutations: Vec<Mutation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tricks: Vec<Trick>,
}

impl Tuning {
    /// Where a kind stands in `enemies`. Loading has made sure that it is there.
    pub(crate) fn place_of(&self, id: EnemyId) -> usize {
        let place = self.enemies.iter().position(|kind| kind.id == id);
        place.expect("every enemy that is named exists")
    }

    pub fn enemy(&self, id: EnemyId) -> &EnemyKind {
        &self.enemies[self.place_of(id)]
    }

    /// Where a monster stands in `monsters`.
    pub fn monster(&self, id: MonsterId) -> Option<usize> {
        self.monsters.iter().position(|kind| kind.species.id == id)
    }

    pub fn monument(&self, id: MonumentId) -> Option<&Monument> {
        self.monuments.iter().find(|monument| monument.id == id)
    }

    pub fn mutation(&self, id: MutationId) -> Option<&Mutation> {
        self.mutations.iter().find(|mutation| mutation.id == id)
    }

    /// Nothing unless the rules and the mutations were both written for them.
    pub(crate) fn builds(&self) -> Option<Builds> {
        let has_ranks = self.mutations.iter().any(|mutation| !mutation.ranks.is_empty());
        if has_ranks { self.rules.builds } else { None }
    }

    /// Whether a mutation is carried from level to level.
    pub(crate) fn carries(&self) -> bool {
        self.builds().is_some_and(|builds| builds.carry)
    }

    /// The highest that a mutation can reach.
    pub(crate) fn top_rank(&self, id: MutationId) -> usize {
        match self.mutation(id) {
            Some(mutation) if self.rules.builds.is_some() => 1 + mutation.ranks.len(),
            _ => 1,
        }
    }

    /// The fusions that come of holding all that `is_held`.
    pub fn fusions(&self, is_held: impl Fn(MutationId) -> bool) -> impl Iterator<Item = &Mutation> {
        self.mutations.iter().filter(move |it| {
            !is_held(it.id) && it.fuses.is_some_and(|pair| pair.into_iter().all(&is_held))
        })
    }

    /// The hits that an ordinary building takes on a lot of this side.
    pub fn hits(&self, size: Size, side: i32) -> u8 {
        size.get() * if side > 1 { self.rules.lots.hits[side as usize - 2] } else { 1 }
    }

    /// What multiplies an ordinary building's rewards on a lot of this side.
    pub(crate) fn worth(&self, side: i32) -> u32 {
        if side > 1 { self.rules.lots.worth[side as usize - 2] } else { 1 }
    }

    pub fn building(&self, size: Size) -> &BuildingKind {
        &self.buildings[size.index()]
    }
}
