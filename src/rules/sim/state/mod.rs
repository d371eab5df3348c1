//! All that there is to know about a game in progress: plain data, which `systems` change.
//!
//! Whatever moves keeps where it `was` a tick ago, so that views can draw between ticks.

mod army;
mod crowd;
mod distances;
mod ground;
mod monster;
mod pending;
mod tally;

use std::collections::VecDeque;

pub use army::{Army, Enemy, Mark, Shell, Stance};
pub use crowd::{Car, FlyingCar, Person, Traffic};
pub use distances::DistanceField;
pub use ground::{Fence, Ground};
pub use monster::{Monster, Presence};
pub use pending::{Blast, FallingTower, Pickup, Regrowth};
pub use tally::{Defeat, Outcome, Tally};

use super::event::Event;
use crate::rules::dice::Dice;
use crate::rules::units::{Point, Ticks};

#[derive(Clone)]
pub struct State {
    pub now: Ticks,
    pub outcome: Option<Outcome>,
    pub tally: Tally,
    pub ground: Ground,
    pub towers: Vec<FallingTower>,
    pub blasts: Vec<Blast>,
    /// Soonest first.
    pub regrowth: VecDeque<Regrowth>,
    pub pickups: Vec<Pickup>,
    /// Never empty.
    pub monsters: Vec<Monster>,
    pub army: Army,
    pub shells: Vec<Shell>,
    pub marks: Vec<Mark>,
    /// The way to the nearest monster, shared by all enemies.
    pub distances: DistanceField,
    pub people: Vec<Person>,
    pub traffic: Traffic,
    pub flying_cars: Vec<FlyingCar>,
    pub(super) dice: Dice,
    pub(super) last_id: u32,
    pub(super) events: Vec<Event>,
}

impl State {
    /// The living people, cars and enemies.
    pub fn actors(&self) -> usize {
        self.people.len() + self.traffic.cars.len() + self.army.enemies.len()
    }

    /// The monsters that can be seen. Only the last is ever gone, so each keeps its index.
    pub fn party(&self) -> &[Monster] {
        let gone = self.monsters.iter().filter(|monster| monster.presence == Presence::Gone);
        &self.monsters[..self.monsters.len() - gone.count()]
    }

    /// Midway between those monsters.
    pub fn middle(&self) -> Point {
        let party = self.party();
        party[0].at.lerp(party[party.len() - 1].at, 0.5)
    }

    /// A monster that is up, and whose middle is within `reach` of a place.
    pub(super) fn monster_within(&self, reach: f32, at: Point) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.is_up() && monster.at.within(reach, at))
    }

    pub(super) fn fresh_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    /// Stops the monsters and the army where they are.
    pub(super) fn halt_fighting(&mut self) {
        self.monsters.iter_mut().for_each(|monster| monster.was = monster.at);
        for enemy in &mut self.army.enemies {
            (enemy.was, enemy.stance) = (enemy.at, Stance::Ready);
        }
        self.marks.clear();
        self.events.extend(self.shells.drain(..).map(|shell| Event::ShellBurst { at: shell.at }));
    }
}

/// Where the monster closest to `from` is.
pub fn nearest_monster(monsters: &[Monster], from: Point) -> Point {
    let gap = |at: &Point| (*at - from).length_squared();
    monsters
        .iter()
        .filter(|monster| monster.is_up())
        .map(|monster| monster.at)
        .min_by(|a, b| gap(a).total_cmp(&gap(b)))
        .unwrap_or(from)
}
