//! The numbers of a made-up city at one heat.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::rules::units::Seconds;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tier {
    /// The side of the city, in tiles.
    #[schemars(range(min = 16, max = 256))]
    pub size: u32,
    /// Higher packs the roads closer.
    #[schemars(range(min = 1, max = 10))]
    pub density: u32,
    /// Higher gives more tall buildings.
    #[schemars(range(min = 1, max = 10))]
    pub level: u32,
    /// How many roads touch the edge.
    #[schemars(range(min = 2, max = 16))]
    pub connections: u32,
    /// Depots, barracks, radars and power plants in all, in a mixture that the seed picks.
    #[schemars(range(min = 0, max = 100))]
    pub specials: u32,
    /// Lone towers in a boss's city.
    #[schemars(range(min = 1, max = 200))]
    pub towers: u32,
    /// How many of `enemies`, counted from the first, have been brought in.
    #[schemars(range(min = 0, max = 100))]
    pub known: u32,
    /// How many of those a city picks.
    #[schemars(range(min = 0, max = 100))]
    pub kinds: u32,
    /// Seconds between spawns.
    #[schemars(range(min = 0.1, max = 600))]
    pub spawn_rate: Seconds,
    /// The most enemies alive at once.
    #[schemars(range(min = 1, max = 1000))]
    pub max_enemies: u32,
    /// Seconds between pick-ups.
    #[schemars(range(min = 1, max = 600))]
    pub pickups: Seconds,
    /// Destruction needed in types 1 and 2, as far as `mostShare` allows.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub destruct_goal: u32,
    /// The destruction a second that type 2 asks for, which sets its clock.
    #[schemars(range(min = 1, max = 1000))]
    pub pace: u32,
    /// Seconds to last in type 3.
    #[schemars(range(min = 1, max = 3600))]
    pub survival: Seconds,
    /// Landmarks in type 4, and trucks in type 5.
    #[schemars(range(min = 1, max = 100))]
    pub targets: u32,
    /// Seconds between trucks.
    #[schemars(range(min = 1, max = 600))]
    pub truck_gap: Seconds,
}
