//! What the rules tell their views about a tick. A `kind` is a place in the tuning's enemies.
//!
//! A `seat` is whom it happened to, and `by` is whose doing it was: nobody's, if the army did it.

use glam::Vec2;

use super::building::Building;
use super::seat::Seat;
use crate::rules::content::{Boost, EffectKind, Form, MutationId, Weapon};
use crate::rules::units::{Heading, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A building took a blow that travelled along `blow`. With no hits left, it also collapses.
    Hit {
        building: Building,
        by: Option<Seat>,
        blow: Heading,
        hits_left: u8,
    },
    /// A building fell: sideways if it `topples`, else into its own lot.
    Collapsed {
        building: Building,
        by: Option<Seat>,
        topples: Option<Heading>,
    },
    /// A toppled tower came down on the `reach` tiles beyond its own.
    TowerLanded {
        building: Building,
        by: Seat,
        heading: Heading,
        reach: u8,
    },
    /// A building that has just collapsed left in one piece.
    Uprooted {
        building: Building,
    },
    Snatched {
        by: Seat,
        at: Point,
    },
    Batted {
        by: Seat,
        at: Point,
    },
    /// A dive came down, or a charge met something too strong for it.
    Slammed {
        by: Seat,
        at: Point,
        radius: f32,
    },
    RailFired {
        from: Point,
        to: Point,
    },
    Exploded {
        by: Seat,
        at: Point,
        radius: f32,
    },
    BlackedOut {
        by: Seat,
        at: Point,
    },
    Regrew {
        building: Building,
    },
    FenceTouched {
        seat: Seat,
        at: Point,
    },
    /// An effect of a monument or a train began, or came to its end.
    EffectBegan {
        by: Seat,
        does: EffectKind,
        at: Point,
    },
    EffectEnded {
        by: Seat,
        does: EffectKind,
        at: Point,
        radius: f32,
    },
    Bolt {
        by: Seat,
        from: Point,
        to: Point,
    },
    Frozen {
        building: Building,
    },
    Ignited {
        building: Building,
    },
    Doused {
        building: Building,
    },
    EngineSent {
        at: Point,
    },
    EngineWrecked {
        by: Seat,
        at: Point,
        facing: Vec2,
    },
    Derailed {
        by: Seat,
        at: Point,
    },
    PersonPanicked {
        at: Point,
    },
    PersonSquashed {
        by: Option<Seat>,
        at: Point,
        id: u32,
    },
    CarAlarmed {
        at: Point,
    },
    CarKicked {
        by: Seat,
        at: Point,
    },
    /// Flattened where it stood, or, if `crashed`, at the end of a kick.
    CarWrecked {
        by: Option<Seat>,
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
        by: Seat,
        at: Point,
    },
    /// A blow did nothing to it.
    Glanced {
        at: Point,
    },
    /// A runaway met a building.
    Bumped {
        at: Point,
    },
    AlarmRang {
        building: Building,
    },
    EnemyWrecked {
        by: Seat,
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
        seat: Seat,
        from: Point,
        energy: f32,
    },
    MonsterHurt {
        seat: Seat,
        at: Point,
        damage: f32,
    },
    /// One of several ghosts ran out of energy, or left.
    MonsterFell {
        seat: Seat,
        at: Point,
    },
    /// One of several ghosts was revived, or joined late.
    MonsterRose {
        seat: Seat,
        at: Point,
    },
    Grew {
        seat: Seat,
        at: Point,
        form: Form,
    },
    Mutated {
        seat: Seat,
        mutation: MutationId,
    },
    Roared {
        seat: Seat,
        at: Point,
        radius: f32,
    },
    RoarCharged {
        seat: Seat,
    },
    Phased {
        seat: Seat,
        at: Point,
    },
    /// There was no charge.
    RoarRefused {
        seat: Seat,
    },
    /// There was too little energy, or nowhere to come out.
    PhaseRefused {
        seat: Seat,
    },
    PickupTaken {
        seat: Seat,
        at: Point,
        boost: Boost,
    },
    BoostEnded {
        seat: Seat,
    },
    /// `points` are already multiplied. `combo` is the new count, if this wreck added to it.
    Scored {
        by: Seat,
        at: Point,
        points: u64,
        multiplier: u32,
        combo: Option<u32>,
    },
    ComboEnded {
        count: u32,
    },
    /// A landmark, a truck, a train or an alarm is done with.
    GoalAdvanced,
    /// One of the level's events happened: the one at this place in its list.
    Triggered {
        index: usize,
    },
    Won,
    Lost,
}
