//! What the rules tell their views about a tick.

use glam::Vec2;

use crate::content::Size;
use crate::units::{Heading, Point, Tile};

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
    },
    EnemyWoundUp {
        at: Point,
    },
    EnemyFired {
        at: Point,
        aim: Vec2,
    },
    EnemyWrecked {
        at: Point,
        facing: Vec2,
    },
    ShellBurst {
        at: Point,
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
    Roared {
        at: Point,
    },
    RoarCharged,
    /// The roar was asked for with no charge left.
    RoarFailed,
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
    Won,
    Lost,
}
