//! All that there is to know about a game in progress: plain data, which `systems` change.
//!
//! It is all `Serialize`, which is how a new field joins `Game::checksum`.
//! Whatever moves keeps where it `was` a tick ago, so that views can draw between ticks.

mod active_effect;
mod army;
mod contest;
mod crowd;
mod distances;
mod fire;
mod ground;
mod held_mutations;
mod job;
mod losses;
mod monster;
mod moves;
mod outcome;
mod pending;
mod roster;
mod script;
mod tide;
mod train;
mod tricks;

use glam::Vec2;
use serde::Serialize;

pub(crate) use super::building::{Building, BuildingId};
use super::cause::{Causes, Culprit};
use super::event::Event;
use super::seat::Seat;
use crate::rules::content::{Effect, Form, Tally};
use crate::rules::dice::Dice;
use crate::rules::units::{Point, Ranking, Ticks, Tile};
pub(crate) use active_effect::{ActiveEffect, Load, Victim};
pub(crate) use army::{Army, Mark, Shell};
pub use army::{Enemy, Stance};
pub(crate) use contest::Blow;
pub use contest::{ContestState, Crown};
pub(crate) use crowd::{Car, FlyingCar, Person, Traffic};
pub(crate) use distances::DistanceField;
pub(crate) use fire::{Blaze, Engine, Fires};
pub(crate) use ground::{Fence, Ground};
pub(crate) use held_mutations::HeldMutations;
pub use job::{Bite, JobState};
pub(crate) use losses::{Harm, Losses};
pub(crate) use monster::{Monster, Presence};
pub(crate) use moves::{Cyclone, MoveStage, MoveState, Wielded};
pub use outcome::{Defeat, Outcome};
pub(crate) use pending::{Blast, FallingTower, Pickup, Regrowth};
pub(crate) use roster::Roster;
pub(crate) use script::ScriptState;
use std::collections::{BTreeMap, VecDeque};
pub(crate) use tide::TideState;
pub(crate) use train::Train;
pub(crate) use tricks::TrickState;

#[derive(Clone, Serialize)]
pub struct State {
    pub now: Ticks,
    pub outcome: Option<Outcome>,
    pub tally: Tally,
    pub causes: Causes,
    pub losses: Losses,
    /// In the order of the tuning's.
    pub tricks: Vec<TrickState>,
    pub ground: Ground,
    pub towers: Vec<FallingTower>,
    pub blasts: Vec<Blast>,
    /// Soonest first.
    pub regrowth: VecDeque<Regrowth>,
    pub pickups: Vec<Pickup>,
    /// By seat, up to the last that has ever been taken. [`Self::party`] leaves out the empty ones.
    pub monsters: Vec<Monster>,
    /// They grow together, as they fill the meter together, but in a contest each grows alone.
    pub forms: [Form; Seat::COUNT],
    pub moves: [MoveState; Seat::COUNT],
    pub held_mutations: [HeldMutations; Seat::COUNT],
    pub army: Army,
    pub shells: Vec<Shell>,
    pub marks: Vec<Mark>,
    /// The way to the nearest monster, shared by all enemies.
    pub distances: DistanceField,
    pub people: Roster<Person>,
    pub traffic: Traffic,
    pub flying_cars: Vec<FlyingCar>,
    pub active_effects: Vec<ActiveEffect>,
    pub fires: Fires,
    pub train: Option<Train>,
    pub script: ScriptState,
    pub tide: Option<TideState>,
    /// In a demolition job.
    pub job: Option<JobState>,
    pub contest: Option<ContestState>,
    /// The seats of those who are looking at it, or none for all. The rules never read it.
    #[serde(skip)]
    pub(super) viewers: [bool; Seat::COUNT],
    /// Whether any player has moved yet.
    pub has_stirred: bool,
    /// For each monument that is being fought: when its strain has worn off, by its own clock.
    pub(super) strained_until: BTreeMap<BuildingId, u64>,
    /// Whether each seat has ever had a player. The first has a monster even if it has not.
    pub(super) has_played: [bool; Seat::COUNT],
    pub(super) next_train: Ticks,
    pub(super) dice: Dice,
    pub(super) last_id: u32,
    /// Only reports: the next tick starts by clearing them.
    #[serde(skip)]
    pub(super) events: Vec<Event>,
}

impl State {
    /// The living people, cars and enemies.
    pub fn actors(&self) -> usize {
        self.people.len() + self.traffic.cars.len() + self.army.enemies.len()
    }

    /// The monsters whose players are in the game, by seat. There is always one.
    pub fn party(&self) -> impl Iterator<Item = &Monster> + Clone {
        self.monsters.iter().filter(|monster| monster.presence != Presence::Gone)
    }

    pub(crate) fn is_present(&self, seat: Seat) -> bool {
        self.party().any(|monster| monster.seat == seat)
    }

    /// The seats of all who have taken part, however briefly.
    pub(crate) fn players(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.has_played[seat])
    }

    /// The first of the party. It is credited with what no player did.
    pub(crate) fn first_monster(&self) -> &Monster {
        self.party().next().expect("the last monster never leaves")
    }

    /// Midway between the monsters of the party.
    pub fn middle(&self) -> Point {
        midway(self.party())
    }

    /// The largest.
    pub fn form(&self) -> Form {
        self.forms.into_iter().max().unwrap_or_default()
    }

    /// Of those who have taken part, the first who is at this machine.
    pub(crate) fn first_viewer(&self) -> Seat {
        self.players().min_by_key(|&seat| !self.viewers[seat]).unwrap_or(Seat::FIRST)
    }

    /// The monsters that the views follow.
    pub(crate) fn watched(&self) -> impl Iterator<Item = &Monster> + Clone {
        let has_viewers = self.party().any(|monster| self.viewers[monster.seat]);
        self.party().filter(move |monster| !has_viewers || self.viewers[monster.seat])
    }

    pub(crate) fn is_watched(&self, seat: Seat) -> bool {
        self.watched().any(|monster| monster.seat == seat)
    }

    /// Midway between those.
    pub(crate) fn focus(&self) -> Point {
        midway(self.watched())
    }

    /// The largest of those.
    pub(crate) fn watched_form(&self) -> Form {
        self.watched().map(|monster| self.forms[monster.seat]).max().unwrap_or_default()
    }

    /// The monsters that act, and that enemies and shots know of.
    pub fn up(&self) -> impl Iterator<Item = &Monster> + Clone {
        self.monsters.iter().filter(|monster| monster.is_up())
    }

    pub(super) fn seat_nearest(&self, to: Point) -> Seat {
        self.up().least_by(|it| it.at.distance(to)).unwrap_or(self.first_monster()).seat
    }

    pub(crate) fn is_flooded(&self, tile: Tile) -> bool {
        self.tide.as_ref().is_some_and(|tide| tide.covers(tile))
    }

    /// Every seat that has been taken in this game.
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::first(self.monsters.len())
    }

    pub(super) fn fresh_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    /// Starts an effect, and hands it back for any finishing touch.
    pub(super) fn set_off(
        &mut self,
        effect: Effect,
        by: Culprit,
        at: Point,
        way: Vec2,
    ) -> &mut ActiveEffect {
        self.active_effects.push_mut(ActiveEffect::new(effect, by, self.now, at, way))
    }

    /// Stops the monsters and the army where they are.
    pub(super) fn halt_fighting(&mut self) {
        self.monsters.iter_mut().for_each(|monster| monster.was = monster.at);
        for enemy in &mut self.army.enemies {
            enemy.was = enemy.at;
            enemy.stance = Stance::Ready;
        }
        self.marks.clear();
        self.events.extend(self.shells.drain(..).map(|shell| Event::ShellBurst { at: shell.at }));
    }
}

fn midway<'a>(monsters: impl Iterator<Item = &'a Monster>) -> Point {
    let mut places = monsters.map(|monster| monster.at);
    let first = places.next().unwrap_or_default();
    places.zip(2_u8..).fold(first, |mean, (at, count)| mean.lerp(at, 1.0 / f32::from(count)))
}

/// Where the monster closest to `from` is.
pub(crate) fn nearest_monster(monsters: &[Monster], from: Point) -> Point {
    let places = monsters.iter().filter(|monster| monster.is_up()).map(|monster| monster.at);
    places.least_by(|&at| (at - from).length_squared()).unwrap_or(from)
}
