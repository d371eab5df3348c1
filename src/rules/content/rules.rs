//! The numbers that all monsters and levels share: most of `rules.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bonus::BonusRules;
use super::difficulty::Difficulties;
use super::form::Forms;
use super::mutation::Builds;
use super::special::{Pickups, Specials};
use super::town::{Fire, Lots, Trains};
use super::trick::TrickRules;
use crate::rules::units::Seconds;

/// The numbers of the rules that all levels share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rules {
    /// How quick destruction multiplies the score.
    pub combo: Combo,
    /// Pedestrians.
    pub people: People,
    /// Traffic.
    pub cars: Cars,
    /// What all enemies share.
    pub army: Army,
    /// How mutations last. Left out, they have one rank, and none is redrawn or carried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub builds: Option<Builds>,
    /// Seconds that a toppling tower takes to land.
    #[serde(rename = "toppleTime")]
    #[schemars(range(min = 0.1, max = 5))]
    pub topple_time: Seconds,
    /// Seconds until rubble grows back in a survival or boss level that does not give `renew`.
    #[schemars(range(min = 1, max = 600))]
    pub renew: Seconds,
    /// The buildings that do things.
    pub specials: Specials,
    /// The timed boosts.
    pub pickups: Pickups,
    /// The sliding puzzle and the fall. The other bonus games are in puzzles.json.
    pub bonus: BonusRules,
    /// What the second and third medals ask. The first is for winning.
    pub medals: Medals,
    /// What earns the fossils that buy upgrades. Each is paid once.
    pub fossils: Fossils,
    /// How easy and hard differ from normal.
    pub difficulties: Difficulties,
    /// Several ghosts in one city.
    #[serde(rename = "company")]
    pub coop: Coop,
    /// Buildings that are wider than a tile, and walls.
    #[serde(default)]
    pub lots: Lots,
    /// How fire spreads in a level with `fire`.
    #[serde(default)]
    pub fire: Fire,
    /// The trains of a planned city.
    #[serde(default)]
    pub trains: Trains,
    /// The giant and the titan, in a level with `growth`.
    #[serde(default)]
    pub forms: Forms,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Combo {
    /// Seconds without a hit or a wreck after which the combo ends.
    #[schemars(range(min = 0.1, max = 30))]
    pub window: Seconds,
    /// Buildings and vehicles to destroy for each step of the multiplier.
    #[schemars(range(min = 1, max = 1000))]
    pub step: u32,
    /// Each step takes this many more than the last; 0 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 1000))]
    pub steeper: Option<u32>,
    /// The highest multiplier, before any tricks.
    #[schemars(range(min = 1, max = 99))]
    pub max_multiplier: u32,
    /// Switches on tricks.json. Left out, there are no tricks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tricks: Option<TrickRules>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct People {
    /// Road tiles for each pedestrian, in a level that does not give `people`.
    #[schemars(range(min = 1, max = 1000))]
    pub road_tiles_each: u32,
    /// Tiles a second when calm.
    #[schemars(range(min = 0, max = 6))]
    pub stroll_speed: f32,
    /// Tiles a second in a panic.
    #[schemars(range(min = 0, max = 6))]
    pub panic_speed: f32,
    /// They panic, for good, within this many tiles of the monster.
    #[schemars(range(min = 0, max = 20))]
    pub fear: f32,
    /// Seconds after leaving a fallen building in which they cannot be squashed.
    #[schemars(range(min = 0, max = 10))]
    pub head_start: Seconds,
    /// Points for squashing one, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Cars {
    /// Road tiles for each car, in a level that does not give `cars`.
    #[schemars(range(min = 1, max = 1000))]
    pub road_tiles_each: u32,
    /// Tiles a second when calm.
    #[schemars(range(min = 0.1, max = 12))]
    pub speed: f32,
    /// Tiles a second when fleeing.
    #[schemars(range(min = 0.1, max = 12))]
    pub flee_speed: f32,
    /// They flee within this many tiles of the monster.
    #[schemars(range(min = 0, max = 20))]
    pub fear: f32,
    /// Seconds in a queue before a driver tries another way.
    #[schemars(range(min = 0.1, max = 60))]
    pub patience: Seconds,
    /// Tiles a second that a kicked car flies.
    #[schemars(range(min = 1, max = 20))]
    pub kick_speed: f32,
    /// Tiles that a kicked car flies if it meets nothing.
    #[schemars(range(min = 0.5, max = 30))]
    pub kick_range: f32,
    /// Hits that a kicked car deals to a building or an enemy.
    #[schemars(range(min = 0, max = 7))]
    pub kick_hits: u8,
    /// Points for crushing or kicking one, before the combo multiplies them.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Army {
    /// Seconds until the first enemy enters.
    #[schemars(range(min = 0, max = 600))]
    pub first_spawn: Seconds,
    /// The most enemies alive at once, in a level that does not give `maxEnemies`.
    #[schemars(range(min = 0, max = 2000))]
    pub max_enemies: u32,
    /// A garrison starts at least this many tiles from the monster, where there is room.
    #[schemars(range(min = 0, max = 100))]
    pub garrison_gap: f32,
    /// A boss comes no closer to the monster than this many tiles.
    #[schemars(range(min = 1, max = 10))]
    pub standoff: f32,
    /// Seconds that a boss is helpless after a tower or a blast hits it.
    #[schemars(range(min = 0, max = 10))]
    pub daze: Seconds,
    /// Seconds stuck behind another enemy before one looks for a way round.
    #[schemars(range(min = 0.1, max = 60))]
    pub patience: Seconds,
    /// What multiplies the energy that its attacks take; 1 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.1, max = 10))]
    pub damage: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Medals {
    /// Be hurt at most this many times.
    #[schemars(range(min = 0, max = 1000))]
    pub hurts: u32,
    /// Reach a combo this long.
    #[schemars(range(min = 1, max = 10_000))]
    pub combo: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Fossils {
    /// For the first win of a level.
    #[schemars(range(min = 0, max = 100))]
    pub level: u32,
    /// For the first win of a boss node, in place of `level`.
    #[schemars(range(min = 0, max = 100))]
    pub boss: u32,
    /// For all three medals of a level.
    #[schemars(range(min = 0, max = 100))]
    pub medals: u32,
    /// For winning a bonus stop.
    #[schemars(range(min = 0, max = 100))]
    pub bonus: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Coop {
    /// The most tiles between two ghosts; more once they grow. The view widens to hold up to 16.
    #[schemars(range(min = 2, max = 100))]
    pub leash: f32,
    /// A ghost revives its fallen partner from within this many tiles.
    #[schemars(range(min = 0.5, max = 10))]
    pub reach: f32,
    /// Seconds that it must stay there.
    #[schemars(range(min = 0.1, max = 30))]
    pub revival: Seconds,
    /// The share of its energy that it gives to a partner who is revived, or who joins late.
    #[schemars(range(min = 0.1, max = 0.9))]
    pub gift: f32,
    /// Whether they start side by side. Left out, they all start on one spot.
    #[serde(default)]
    pub apart: bool,
}

impl Combo {
    /// After so many wrecks, with so many tricks lit.
    pub(crate) fn multiplier(&self, wrecks: u32, lit: u32) -> u32 {
        let needs =
            |steps: u32| steps * self.step + steps * (steps - 1) / 2 * self.steeper.unwrap_or(0);
        let steps = (1..self.max_multiplier).take_while(|&steps| needs(steps) <= wrecks).count();
        let boost = self.tricks.map_or(1.0, |tricks| tricks.boost);
        let boosted = (0..lit).fold(1.0 + steps as f32, |so_far, _| so_far * boost);
        (boosted.ceil() as u32).min(HIGHEST_MULTIPLIER)
    }
}

/// Far past what the built-in tricks can reach. With it, no data can make a score overflow.
const HIGHEST_MULTIPLIER: u32 = 999_999;
