//! How far a titan has got with its own move.

use std::collections::BTreeSet;

use glam::Vec2;
use serde::Serialize;

use super::active_effect::Victim;
use crate::rules::sim::building::Building;
use crate::rules::units::{Point, Portable, Ticks, serialize_vector};

#[derive(Clone, Debug, Default, Serialize)]
pub struct MoveState {
    /// It cannot begin before this.
    pub ready: Ticks,
    /// What a press would begin it on. With none, the button phases.
    pub target: Option<Building>,
    pub stage: Option<MoveStage>,
    /// When that stage began, or a storey was last knocked out. With none, when the button was last up.
    pub since: Ticks,
}

/// Every building here has already been counted as wrecked.
#[derive(Clone, Debug, Serialize)]
pub enum MoveStage {
    Tearing(Building),
    Carrying(Wielded),
    Swinging(Wielded),
    /// What it shoves, each in its place in the pile.
    Bulldozing(Vec<Building>),
    /// Its wake: where it has been, oldest first.
    Circling(Vec<Point>),
    Spinning(Cyclone),
    /// This many of the tower's storeys have gone.
    Knocking {
        tower: Building,
        knocked: u8,
    },
}

/// A tower in a titan's hands.
#[derive(Clone, Debug, Serialize)]
pub struct Wielded {
    pub tower: Building,
    /// The way that it points, as a unit vector.
    #[serde(serialize_with = "serialize_vector")]
    pub bearing: Vec2,
    /// Where it would come down if it were let go now.
    pub landing: Point,
    /// What the swing has struck, and spares from now on.
    pub struck: BTreeSet<Victim>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Cyclone {
    pub centre: Point,
    /// It follows from the size of the loop that raised it.
    pub radius: f32,
    /// The last is the next to be thrown.
    pub buildings: Vec<Building>,
}

impl MoveStage {
    /// How long a tower takes to come out of the ground.
    pub(crate) const TEARING: Ticks = Ticks(32);
    /// Where the middle of a bulldozer's blade is, in tiles ahead of it, and the blade's radius.
    pub(crate) const BLADE_AHEAD: f32 = 3.4;
    pub(crate) const BLADE: f32 = 2.2;

    /// Whether the phase button works the move, and so nothing else.
    pub(crate) fn has_button(&self) -> bool {
        !matches!(self, Self::Circling(_) | Self::Spinning(_))
    }

    /// From a bulldozer to the building at this place in its pile, which is three abreast.
    pub(crate) fn in_pile(place: usize, facing: Vec2) -> Vec2 {
        let across = [0.0, 1.0, -1.0][place % 3];
        let ahead = Self::BLADE_AHEAD + 1.2 + 1.4 * (place / 3) as f32 - 0.8 * across * across;
        facing * ahead + facing.perp() * across * 2.0
    }

    /// How far a wielded tower reaches from a titan's middle, in tiles.
    pub(crate) fn sweep(tower: Building) -> f32 {
        3.6 + 0.6 * tower.lot.side as f32
    }
}

impl Cyclone {
    /// How long it takes to lift its buildings, before it throws the first.
    pub(crate) const RISING: Ticks = Ticks(100);

    /// The way from its middle to one of its buildings. They go round ever faster.
    pub(crate) fn bearing(&self, building: Building, age: Ticks) -> Vec2 {
        let seconds = age.seconds();
        let at_first = (building.lot.centre() - self.centre).unit_or(Vec2::X);
        at_first.turned(seconds * (1.0 + 1.1 * seconds))
    }
}
