//! What the rules tell their views about a tick. A `kind` is a place in the tuning's enemies.
//!
//! A `seat` is whom it happened to, and `by` is whose doing it was: nobody's, if the army did it.

use glam::Vec2;

use super::building::Building;
use super::seat::Seat;
use crate::rules::content::Cause;
use crate::rules::content::{Boost, EffectKind, Form, MoveKind, MutationId, Weapon};
use crate::rules::units::{Heading, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A building took a blow that travelled along `blow`. With no hits left, it also collapses.
    /// A monument that is putting up a fight may have lost none.
    Hit { building: Building, by: Option<Seat>, cause: Option<Cause>, blow: Heading, hits_left: u8 },
    /// A building fell: sideways if it `topples`, else into its own lot.
    Collapsed {
        building: Building,
        by: Option<Seat>,
        cause: Option<Cause>,
        topples: Option<Heading>,
    },
    /// A toppled tower came down on the `reach` tiles beyond its own.
    TowerLanded { building: Building, by: Seat, heading: Heading, reach: u8 },
    /// A building that has just collapsed left in one piece.
    Uprooted { building: Building },
    /// A flier picked up a vehicle or a house, which is already counted as wrecked.
    Snatched { by: Seat, at: Point },
    /// A club sent something flying, or a titan shoved a boss.
    Batted { by: Seat, at: Point },
    /// A dive came down, or a charge met something too strong for it.
    Slammed { by: Seat, at: Point, radius: f32 },
    /// A titan began its own move.
    MoveBegan { seat: Seat, does: MoveKind, at: Point },
    /// That move sent a building on its way, or one of its storeys.
    MoveThrew { by: Seat, at: Point },
    /// It has rested from that move.
    MoveReady { seat: Seat, at: Point },
    /// A titan's wake closed into a loop.
    CycloneRose { at: Point, radius: f32 },
    /// A shot crossed this whole line at once.
    RailFired { from: Point, to: Point },
    /// A blast went off. It harms all but the monsters.
    Exploded { by: Seat, at: Point, radius: f32 },
    /// A power plant fell, and its fence with it.
    BlackedOut { by: Seat, at: Point },
    /// Rubble became a whole building again.
    Regrew { building: Building },
    /// A job's last bite was undone. Each building that stands again is reported next, as regrown.
    TakenBack,
    /// A monster is pushing on a ghost fence. It repeats for as long as that goes on.
    FenceTouched { seat: Seat, at: Point },
    /// An effect of a monument or a train began.
    EffectBegan { by: Seat, does: EffectKind, at: Point },
    /// Such an effect ran out, or something that was thrown came down.
    EffectEnded { by: Seat, does: EffectKind, at: Point, radius: f32 },
    /// Lightning leapt on to its next victim.
    Bolt { by: Seat, from: Point, to: Point },
    /// A building was left with one hit.
    Frozen { building: Building },
    /// A building caught fire. None does twice while it stands.
    Ignited { building: Building, by: Seat },
    /// An engine or a flood put a fire out. One that burns out is not reported.
    Doused { building: Building },
    /// A fire engine turned out, out of sight or at the city's edge.
    EngineSent { at: Point },
    /// A fire engine was flattened, which counts as a car.
    EngineWrecked { by: Seat, at: Point, facing: Vec2 },
    /// The whole train left the rails. `at` is where it was caught.
    Derailed { by: Seat, at: Point },
    /// Someone who was strolling saw a monster.
    PersonPanicked { at: Point },
    /// The `id` is what their look follows from.
    PersonSquashed { by: Option<Seat>, at: Point, id: u32 },
    /// A driver saw a monster, and began to flee.
    CarAlarmed { at: Point },
    /// A monster ran into a car, which flies until it crashes.
    CarKicked { by: Seat, at: Point },
    /// Flattened where it stood, or, if `crashed`, at the end of a kick.
    CarWrecked { by: Option<Seat>, at: Point, facing: Vec2, id: u32, crashed: bool },
    /// It came in during play. Those that are there from the start are not reported.
    EnemyArrived { at: Point, kind: usize },
    /// The warning before an attack.
    EnemyWoundUp { at: Point, weapon: Weapon },
    /// The end of that warning.
    EnemyFired { at: Point, weapon: Weapon },
    /// It was hit, and has health left.
    EnemyHarmed { by: Seat, at: Point },
    /// A blow did nothing to it.
    Glanced { at: Point },
    /// A runaway met a building.
    Bumped { at: Point },
    /// This building must fall before the alarm's time is up.
    AlarmRang { building: Building },
    /// For one that was thrown, it comes as that lands.
    EnemyWrecked { by: Seat, cause: Cause, at: Point, facing: Vec2, kind: usize },
    /// A shell hit, ran out or was wiped out, or a tide took a vehicle.
    ShellBurst { at: Point },
    /// A marked circle was hit, whether or not anyone was in it.
    MarkLanded { at: Point, radius: f32, weapon: Weapon },
    /// The `energy` is what was offered, even if there was no room for it all.
    MonsterFed { seat: Seat, from: Point, energy: f32 },
    /// The `damage` is already multiplied. A beam's drain is not reported.
    MonsterHurt { seat: Seat, at: Point, damage: f32 },
    /// One of several ghosts ran out of energy, or left.
    MonsterFell { seat: Seat, at: Point },
    /// One of several ghosts was revived, or joined late.
    MonsterRose { seat: Seat, at: Point },
    /// Each monster that is up reports it, since they grow together.
    Grew { seat: Seat, at: Point, form: Form },
    /// It gained a mutation, a higher rank of one, or the fusion of two.
    Mutated { seat: Seat, mutation: MutationId, rank: usize },
    /// It spent a charge on all within `radius`.
    Roared { seat: Seat, at: Point, radius: f32 },
    /// It has squashed enough people for another charge.
    RoarCharged { seat: Seat },
    /// A phase began here.
    Phased { seat: Seat, at: Point },
    /// A shot passed through it, or landed on it, as it phased.
    Dodged { seat: Seat, at: Point },
    /// There was no charge.
    RoarRefused { seat: Seat },
    /// There was too little energy, or nowhere to come out.
    PhaseRefused { seat: Seat },
    /// The boost's time starts afresh.
    PickupTaken { seat: Seat, at: Point, boost: Boost },
    /// One of its boosts ran out.
    BoostEnded { seat: Seat },
    /// `points` are already multiplied. `combo` is the new count, if this wreck added to it.
    Scored { by: Seat, at: Point, points: u64, multiplier: u32, combo: Option<u32> },
    /// The one at this place in the tuning's tricks was done. With no `repeats`, that lit it.
    Trick { by: Seat, trick: usize, repeats: u32 },
    /// Its time ran out after this many wrecks.
    ComboEnded { count: u32 },
    /// A rival's blow counted. `loss` is the score or the health that it took.
    Struck { seat: Seat, by: Seat, at: Point, loss: u32 },
    /// It has picked up the crown.
    Crowned { seat: Seat, at: Point },
    /// A landmark, a truck, a train or an alarm is done with.
    GoalAdvanced,
    /// One of the level's events happened: the one at this place in its list.
    Triggered { index: usize },
    /// The last event of a game, as is `Lost`.
    Won,
    /// The state's `outcome` says why.
    Lost,
}
