//! What is burning, the wind that carries it, and the engines that come.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use serde::Serialize;

use crate::rules::sim::building::{Building, BuildingId};
use crate::rules::sim::seat::Seat;
use crate::rules::units::{Heading, Point, Ticks, Tile, serialize_vector};

#[derive(Clone, Default, Serialize)]
pub struct Fires {
    pub blazes: BTreeMap<BuildingId, Blaze>,
    /// Standing buildings whose fire is out. They do not catch again.
    pub charred: BTreeSet<BuildingId>,
    /// The way that it blows. There is none in a level without fire.
    pub wind: Option<Heading>,
    pub engines: Vec<Engine>,
    pub next_engine: Ticks,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Blaze {
    pub building: Building,
    pub since: Ticks,
    /// Who scores by what it destroys.
    pub by: Seat,
}

#[derive(Clone, Debug, Serialize)]
pub struct Engine {
    pub at: Point,
    pub was: Point,
    /// A unit vector.
    #[serde(serialize_with = "serialize_vector")]
    pub facing: Vec2,
    /// Last tile first.
    pub route: Vec<Tile>,
    /// The building that its hose is on, and when that fire will be out.
    pub hosing: Option<(Building, Ticks)>,
}

impl Fires {
    /// Says whether it was burning.
    pub(in crate::rules::sim) fn put_out(&mut self, building: Building) -> bool {
        self.blazes.remove(&building.id).is_some() && self.charred.insert(building.id)
    }
}
