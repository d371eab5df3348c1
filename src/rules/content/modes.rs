//! The numbers of the endless, daily and custom cities: `modes.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::blueprint::Plan;
use super::enemy::EnemyId;
use super::goals::GoalType;
use super::tier::Tier;
use super::towns::Towns;
use crate::rules::units::Seconds;

/// The cities that Polterex makes up. Each has a heat, from 0 at `mildest` to 1 at `fiercest`,
/// and takes every number from between those two.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Modes {
    /// A city at heat 0.
    pub mildest: Tier,
    /// A city at heat 1.
    pub fiercest: Tier,
    /// The level types that endless and daily cities draw from; repeating one weights it.
    #[schemars(length(min = 1, max = 100))]
    pub types: Vec<GoalType>,
    /// The ids of the kinds that spawn, in the order in which rising heat brings them in.
    #[schemars(length(max = 100))]
    pub enemies: Vec<EnemyId>,
    /// The ids of the kinds that make up convoys. With none, type 5 is played as type 1.
    #[schemars(length(max = 100))]
    pub trucks: Vec<EnemyId>,
    /// The ids of the bosses, in the order that they come. With none, type 6 is played as type 1.
    #[schemars(length(max = 100))]
    pub bosses: Vec<EnemyId>,
    /// No goal is more than this percentage of the destruction that its city is sure to hold.
    #[schemars(range(min = 1, max = 80))]
    pub most_share: u32,
    /// What multiplies `monster.drain` in all these cities; 1 if left out. A real town has a share of it.
    #[schemars(range(min = 0, max = 10))]
    pub drain: Option<f64>,
    /// Left out, endless and daily cities are grids, with no growth and no choice of the next.
    pub towns: Option<Towns>,
    /// The run of ever harder cities.
    pub endless: Endless,
    /// The city of the day.
    pub daily: Daily,
    /// The city whose dials the player turns.
    pub custom: Custom,
    /// The custom city's Metropolis choice, whose army is the first of `enemies`.
    pub metropolis: Metropolis,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Endless {
    /// The cities that it takes for the heat to rise from 0 to 1.
    #[schemars(range(min = 1, max = 1000))]
    pub ramp: u32,
    /// With each city after those, the army's rate and numbers grow by this share of `fiercest`.
    #[schemars(range(min = 0.01, max = 1))]
    pub surge: f32,
    /// One city in this many is a boss's.
    #[schemars(range(min = 2, max = 1000))]
    pub boss_every: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Daily {
    /// How hard it is.
    #[schemars(range(min = 0, max = 1))]
    pub heat: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Custom {
    /// How hard its army is, and where its dials start. Its goal is at most that of `fiercest`.
    #[schemars(range(min = 0, max = 1))]
    pub heat: f32,
    /// The highest that its `size` can be turned.
    #[schemars(range(min = 8, max = 1024))]
    pub largest: u32,
    /// The plan that it starts with. Left out, it starts as a grid, where the monster does not grow.
    #[serde(default)]
    pub plan: Option<Plan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Metropolis {
    /// The side of the city, in tiles.
    #[schemars(range(min = 8, max = 1024))]
    pub size: u32,
    /// Its plan, where the player has asked for a grid. Left out, it stays one.
    pub plan: Option<Plan>,
    /// The percentage of what it is sure to hold that must fall. Left out, its goal is the usual one.
    #[schemars(range(min = 1, max = 80))]
    pub share: Option<u32>,
    /// What multiplies the drain and the army's damage there, since it is a long way between meals.
    #[schemars(range(min = 0.1, max = 10))]
    pub pressure: Option<f32>,
    /// Pedestrians at the start.
    #[schemars(range(min = 0, max = 150_000))]
    pub people: u32,
    /// Cars at the start.
    #[schemars(range(min = 0, max = 40_000))]
    pub cars: u32,
    /// Enemies in the city at the start, and the most at once.
    #[schemars(range(min = 0, max = 10_000))]
    pub garrison: u32,
}

impl Modes {
    /// The level types that endless and daily cities draw from.
    pub fn types(&self) -> &[GoalType] {
        self.towns.as_ref().map_or(&self.types, |towns| &towns.types)
    }

    pub(crate) fn tier(&self, heat: f32) -> Tier {
        let between = |mild: f32, fierce: f32| mild + (fierce - mild) * heat.clamp(0.0, 1.0);
        let mild = &self.mildest;
        let fierce = &self.fiercest;
        let whole =
            |of: fn(&Tier) -> u32| between(of(mild) as f32, of(fierce) as f32).round() as u32;
        // Kept within the two ends, which rounding might otherwise cross.
        let span = |of: fn(&Tier) -> Seconds| {
            let [mild, fierce] = [of(mild).0, of(fierce).0];
            Seconds(between(mild, fierce).clamp(mild.min(fierce), mild.max(fierce)))
        };
        Tier {
            size: whole(|tier| tier.size),
            density: whole(|tier| tier.density),
            level: whole(|tier| tier.level),
            connections: whole(|tier| tier.connections),
            specials: whole(|tier| tier.specials),
            towers: whole(|tier| tier.towers),
            known: whole(|tier| tier.known),
            kinds: whole(|tier| tier.kinds),
            spawn_rate: span(|tier| tier.spawn_rate),
            max_enemies: whole(|tier| tier.max_enemies),
            pickups: span(|tier| tier.pickups),
            destruct_goal: whole(|tier| tier.destruct_goal),
            pace: whole(|tier| tier.pace),
            survival: span(|tier| tier.survival),
            targets: whole(|tier| tier.targets),
            truck_gap: span(|tier| tier.truck_gap),
        }
    }
}
