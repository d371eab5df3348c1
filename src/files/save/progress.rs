//! `progress.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::carried::Carried;
use super::versioned::Format;
use crate::rules::campaign::{BestGrade, PatrolRound, Progress, Score};
use crate::rules::content::{Grade, LevelId, MutationId, NodeId, UpgradeId, WorldId};

#[derive(Serialize, Deserialize, JsonSchema, Default)]
pub struct SavedProgress {
    /// Each node and patrol that has been beaten.
    wins: Vec<Win>,
    /// The medals of each level.
    #[serde(default)]
    medals: Vec<Medals>,
    /// The best grade in each level and mode.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    grades: Vec<Graded>,
    /// The names of the tricks that have been done.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tricks: Vec<String>,
    /// Each bonus stop that has been won.
    #[serde(default)]
    bonuses: Vec<Place>,
    /// Each secret that has been found.
    #[serde(default)]
    secrets: Vec<Place>,
    /// How far each world's patrol has come.
    #[serde(default)]
    patrols: Vec<Patrol>,
    /// The upgrades that are owned.
    #[serde(default)]
    upgrades: Vec<UpgradeId>,
    /// The mutations that have been found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mutations: Vec<MutationId>,
    /// The mutations that have been bought to start with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    heirlooms: Vec<MutationId>,
    /// The mutation that each player is carrying through each world.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    carried: Vec<Carried>,
    /// The tips that have been shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tips: Vec<String>,
    /// The most handicaps that each level has been won with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    handicaps: Vec<Handicaps>,
    /// The best score in each game, by monster, difficulty, number of players and scoring.
    #[serde(default)]
    modes: Vec<Mode>,
    /// Where the marker last stood in each world, with the latest at the end.
    #[serde(default)]
    places: Vec<Place>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Win {
    world: WorldId,
    /// A patrol's fight has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<NodeId>,
    level: LevelId,
    score: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Medals {
    level: LevelId,
    earned: [bool; 3],
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Graded {
    game: String,
    grade: Grade,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    untried: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Handicaps {
    level: LevelId,
    count: u32,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Place {
    world: WorldId,
    node: NodeId,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Patrol {
    world: WorldId,
    moves: u32,
    due: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Mode {
    key: String,
    score: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
}

impl Format for SavedProgress {
    const NAME: &str = "progress";
    const VERSION: u64 = 2;
}

impl From<Progress> for SavedProgress {
    fn from(progress: Progress) -> Self {
        let place = |(world, node)| Place { world, node };
        let win = |((level, world, node), Score { points: score, is_assisted: assisted })| Win {
            world,
            node,
            level,
            score,
            assisted,
        };
        let mode =
            |(key, Score { points: score, is_assisted: assisted })| Mode { key, score, assisted };
        let patrol = |(world, PatrolRound { moves, is_due })| Patrol { world, moves, due: is_due };
        let graded = |(game, BestGrade { grade, untried })| Graded { game, grade, untried };
        Self {
            wins: each(progress.wins, win),
            medals: each(progress.medals, |(level, earned)| Medals { level, earned }),
            grades: each(progress.grades, graded),
            tricks: progress.tricks.into_iter().collect(),
            bonuses: each(progress.bonuses, place),
            secrets: each(progress.secrets, place),
            patrols: each(progress.rounds, patrol),
            upgrades: progress.upgrades.into_iter().collect(),
            mutations: progress.found.into_iter().collect(),
            heirlooms: progress.heirlooms,
            carried: Carried::list(progress.carried),
            tips: progress.tips.into_iter().collect(),
            handicaps: each(progress.handicaps, |(level, count)| Handicaps { level, count }),
            modes: each(progress.modes, mode),
            places: each(progress.places, place),
        }
    }
}

impl From<SavedProgress> for Progress {
    fn from(saved: SavedProgress) -> Self {
        let place = |Place { world, node }| (world, node);
        let round = |Patrol { world, moves, due }| (world, PatrolRound { moves, is_due: due });
        let graded = |Graded { game, grade, untried }| (game, BestGrade { grade, untried });
        Self {
            wins: each(saved.wins, |win| {
                ((win.level, win.world, win.node), score(win.score, win.assisted))
            }),
            medals: each(saved.medals, |medals| (medals.level, medals.earned)),
            grades: each(saved.grades, graded),
            tricks: saved.tricks.into_iter().collect(),
            bonuses: each(saved.bonuses, place),
            secrets: each(saved.secrets, place),
            rounds: each(saved.patrols, round),
            upgrades: saved.upgrades.into_iter().collect(),
            found: saved.mutations.into_iter().collect(),
            heirlooms: saved.heirlooms,
            carried: Carried::by_seat(saved.carried),
            tips: saved.tips.into_iter().collect(),
            handicaps: each(saved.handicaps, |it| (it.level, it.count)),
            modes: each(saved.modes, |mode| (mode.key, score(mode.score, mode.assisted))),
            places: each(saved.places, place),
        }
    }
}

fn score(points: u64, is_assisted: bool) -> Score {
    Score { points, is_assisted }
}

fn each<A, B, C: FromIterator<B>>(items: impl IntoIterator<Item = A>, turn: fn(A) -> B) -> C {
    items.into_iter().map(turn).collect()
}
