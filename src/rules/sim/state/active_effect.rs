//! An effect that is under way.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use glam::Vec2;
use serde::Serialize;

use crate::rules::content::Cause;
use crate::rules::content::Effect;
use crate::rules::sim::building::{Building, BuildingId};
use crate::rules::sim::cause::Culprit;
use crate::rules::sim::seat::Seat;
use crate::rules::units::{Point, Portable, Ticks, Tile, serialize_vector};

#[derive(Clone, Debug, Serialize)]
pub struct ActiveEffect {
    pub effect: Effect,
    /// Who is fed by what it destroys.
    pub by: Seat,
    pub cause: Cause,
    /// What a monster has thrown, if it is that.
    pub load: Option<Load>,
    pub begins: Ticks,
    pub origin: Point,
    /// A unit vector: the way of the blow that set it off.
    #[serde(serialize_with = "serialize_vector")]
    pub direction: Vec2,
    pub at: Point,
    pub was: Point,
    /// Where it will come down, if it flies.
    pub target: Point,
    /// Which of several it is, such as a train's carriages.
    pub piece: u32,
    /// What it has struck, and spares from now on.
    pub struck: BTreeSet<Victim>,
    /// The tiles that a flood will cover, in order, each with the steps to it.
    pub bed: Vec<(Tile, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Victim {
    Building(BuildingId),
    Enemy(u32),
}

/// Something that has been carried off or batted. It has already been counted as wrecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Load {
    /// By its id.
    Car(u32),
    /// By its kind.
    Enemy(usize),
    Building(Building),
    Shell,
}

impl ActiveEffect {
    /// A flood or a frost has spread as far as it will in this share of its time.
    const SPREADING: f32 = 0.25;

    pub fn new(effect: Effect, by: Culprit, now: Ticks, origin: Point, direction: Vec2) -> Self {
        Self {
            effect,
            by: by.seat,
            begins: now + effect.delay.ticks(),
            origin,
            direction: direction.turned(effect.turn * (PI / 180.0)),
            cause: by.cause,
            load: None,
            at: origin,
            was: origin,
            target: origin,
            piece: 0,
            struck: BTreeSet::new(),
            bed: Vec::new(),
        }
    }

    pub(crate) fn culprit(&self) -> Culprit {
        self.cause.by(self.by)
    }

    /// Whether a monument or a boss set it off.
    pub(crate) fn is_grand(&self) -> bool {
        matches!(self.cause, Cause::Monument | Cause::Boss)
    }

    pub fn ends(&self) -> Ticks {
        self.begins + self.effect.time.ticks()
    }

    /// How much of its time has gone, from 0 to 1.
    pub fn share(&self, now: Ticks) -> f32 {
        ((now - self.begins).0 as f32 / self.effect.time.ticks().0 as f32).min(1.0)
    }

    /// How many tiles a flood or a frost has spread.
    pub fn spread(&self, now: Ticks) -> f32 {
        self.effect.reach * (self.share(now) / Self::SPREADING).min(1.0)
    }

    pub(crate) fn floods(&self, tile: Tile, now: Ticks) -> bool {
        let found = self.bed.binary_search_by_key(&tile, |&(tile, _)| tile);
        found.is_ok_and(|index| self.bed[index].1 as f32 <= self.spread(now))
    }
}
