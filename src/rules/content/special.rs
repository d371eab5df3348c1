//! The buildings that do things, and the pick-ups.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::building::Size;
use crate::rules::units::Seconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr, Serialize)]
#[strum(serialize_all = "lowercase")]
pub enum Special {
    Depot,
    Barracks,
    Radar,
    Plant,
    Landmark,
    Monument,
}

impl Special {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Specials {
    /// A fuel depot explodes.
    pub depot: Depot,
    /// Barracks send out the enemies that are `sentBy` them.
    pub barracks: Outpost,
    /// A radar calls in the enemies that are `sentBy` it.
    pub radar: Outpost,
    /// A power plant keeps up a ghost fence, and blacks out its district when it falls.
    pub plant: Plant,
    /// The target of a level of type 4.
    pub landmark: Landmark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Depot {
    /// The size of building whose hits and rewards it has.
    #[schemars(range(min = 1, max = 7))]
    pub size: u8,
    /// Seconds from its fall to the blast.
    #[schemars(range(min = 0.05, max = 5))]
    pub fuse: Seconds,
    /// Of the blast, in tiles.
    #[schemars(range(min = 1, max = 8))]
    pub radius: f32,
    /// Hits that the blast deals to each building and enemy.
    #[schemars(range(min = 1, max = 7))]
    pub hits: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Outpost {
    /// The size of building whose hits and rewards it has.
    #[schemars(range(min = 1, max = 7))]
    pub size: u8,
    /// Seconds between the enemies that it sends.
    #[schemars(range(min = 0.5, max = 600))]
    pub every: Seconds,
    /// It sends them only while the monster is within this many tiles.
    #[schemars(range(min = 1, max = 2000))]
    pub range: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Plant {
    /// The size of building whose hits and rewards it has.
    #[schemars(range(min = 1, max = 7))]
    pub size: u8,
    /// The radius of its blackout in tiles, within which barracks and radars stop.
    #[schemars(range(min = 1, max = 100))]
    pub district: f32,
    /// Tiles from what its fence guards to the fence.
    #[schemars(range(min = 0, max = 6))]
    pub fence: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Landmark {
    /// The size of building whose hits and rewards it has.
    #[schemars(range(min = 1, max = 7))]
    pub size: u8,
}

impl Specials {
    pub fn size(&self, special: Special) -> Size {
        let size = match special {
            Special::Depot => self.depot.size,
            Special::Barracks => self.barracks.size,
            Special::Radar => self.radar.size,
            Special::Plant => self.plant.size,
            Special::Landmark => self.landmark.size,
            // A monument has numbers of its own, and counts as a tower.
            Special::Monument => 7,
        };
        Size::ALL[usize::from(size - 1)]
    }
}

/// What a pick-up gives, for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, Serialize)]
#[strum(serialize_all = "lowercase")]
pub enum Boost {
    /// Quicker swings.
    Frenzy,
    Swift,
    /// Nothing hurts.
    Ward,
    /// No drain.
    Feast,
}

impl Boost {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Pickups {
    /// Seconds that one lies in the street.
    #[schemars(range(min = 1, max = 600))]
    pub lies: Seconds,
    /// Seconds that its boost lasts.
    #[schemars(range(min = 1, max = 600))]
    pub lasts: Seconds,
    /// How many times as fast a frenzy swings.
    #[schemars(range(min = 1, max = 4))]
    pub frenzy: f32,
    /// How many times as fast a swift monster walks.
    #[schemars(range(min = 1, max = 2))]
    pub swift: f32,
}
