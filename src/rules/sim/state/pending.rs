//! What the city is about to do.

use serde::Serialize;

use crate::rules::content::{Boost, Topple};
use crate::rules::sim::building::Building;
use crate::rules::sim::cause::Culprit;
use crate::rules::sim::seat::Seat;
use crate::rules::units::{Heading, Point, Ticks, Tile};

/// A tower on its way down.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct FallingTower {
    pub building: Building,
    pub heading: Heading,
    pub topple: Topple,
    pub lands: Ticks,
    /// Who is fed by what it destroys.
    pub by: Seat,
}

/// An explosion whose fuse is burning. It harms all but the ghost.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Blast {
    pub at: Point,
    pub radius: f32,
    pub hits: u8,
    pub goes_off: Ticks,
    pub by: Culprit,
}

/// Rubble that will be a building again.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Regrowth {
    pub building: Building,
    pub due: Ticks,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pickup {
    pub tile: Tile,
    pub boost: Boost,
    pub fades: Ticks,
}
