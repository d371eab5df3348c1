//! What the rules tell their views about a tick. A `kind` is a place in the tuning's enemies.

use glam::Vec2;

use crate::rules::content::{Boost, Size, Weapon};
use crate::rules::units::{Heading, Point, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A building took a blow that travelled along `blow`. With no hits left, it also collapses.
    Hit {
        tile: Tile,
        size: Size,
        blow: Heading,
        hits_left: u8,
    },
    /// A building fell: sideways if it `topples`, else into its own lot.
    Collapsed {
        tile: Tile,
        size: Size,
        topples: Option<Heading>,
    },
    /// A toppled tower came down on the `reach` tiles beyond its own.
    TowerLanded {
        tile: Tile,
        size: Size,
        heading: Heading,
        reach: u8,
    },
    Exploded {
        at: Point,
        radius: f32,
    },
    BlackedOut {
        at: Point,
    },
    Regrew {
        tile: Tile,
    },
    FenceTouched {
        at: Point,
    },
    PersonPanicked {
        at: Point,
    },
    PersonSquashed {
        at: Point,
        id: u32,
    },
    CarAlarmed {
        at: Point,
    },
    CarKicked {
        at: Point,
    },
    /// Flattened where it stood, or, if `crashed`, at the end of a kick.
    CarWrecked {
        at: Point,
        facing: Vec2,
        id: u32,
        crashed: bool,
    },
    EnemyArrived {
        at: Point,
        kind: usize,
    },
    EnemyWoundUp {
        at: Point,
        weapon: Weapon,
    },
    EnemyFired {
        at: Point,
        weapon: Weapon,
    },
    /// It was hit, and has health left.
    EnemyHarmed {
        at: Point,
    },
    EnemyWrecked {
        at: Point,
        facing: Vec2,
        kind: usize,
    },
    ShellBurst {
        at: Point,
    },
    MarkLanded {
        at: Point,
        radius: f32,
        weapon: Weapon,
    },
    MonsterFed {
        monster: usize,
        from: Point,
        energy: f32,
    },
    MonsterHurt {
        at: Point,
        damage: f32,
    },
    /// One of two ghosts ran out of energy, or left.
    MonsterFell {
        at: Point,
    },
    /// One of two ghosts was revived, or joined late.
    MonsterRose {
        at: Point,
    },
    Roared {
        at: Point,
        radius: f32,
    },
    RoarCharged,
    Phased {
        at: Point,
    },
    /// There was no charge.
    RoarRefused,
    /// There was too little energy, or nowhere to come out.
    PhaseRefused,
    PickupTaken {
        at: Point,
        boost: Boost,
    },
    BoostEnded,
    /// `points` are already multiplied. `combo` is the new count, if this wreck added to it.
    Scored {
        at: Point,
        points: u64,
        multiplier: u32,
        combo: Option<u32>,
    },
    ComboEnded {
        count: u32,
    },
    /// A landmark or a truck is done with.
    GoalAdvanced,
    Won,
    Lost,
}
