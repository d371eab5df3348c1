//! One number for a whole game, by which replays notice any drift.
//!
//! It is the hash of a list of values, and the list is part of every release: each value keeps its
//! place, its width and its code, whatever becomes of the structs and enums that it is read from.
//! State that a new rule brings need not join it: `Game::checksum` is the hash that covers everything.

use std::fmt;

use glam::Vec2;
use xxhash_rust::xxh3::Xxh3;

use super::seat::Seat;
use super::state::{
    ActiveEffect, Blast, Car, Defeat, Enemy, FallingTower, Fires, FlyingCar, Mark, Monster,
    Outcome, Person, Presence, Shell, Stance, State,
};
use super::version::RulesVersion;
use crate::rules::content::{Boost, Form, GoalProgress, Tally, Weapon};
use crate::rules::units::{Heading, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u64);

impl fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl Fingerprint {
    /// The distances follow from the ground and the monsters' past, and events are only reports.
    pub(super) fn of(state: &State, version: RulesVersion) -> Self {
        let mut sum = Sum(Xxh3::new());
        let army = &state.army;
        sum.wholes([state.now.0, outcome_code(state.outcome), state.last_id]);
        sum.wholes([state.dice.clone().bits(), army.next_spawn.0]);
        sum.wholes([army.targets_sent, army.targets_wrecked, army.targets_escaped]);
        sum.each(&army.waiting, |sum, &kind| sum.wholes([kind as u32]));
        sum.each(&state.blasts, Sum::blast);
        sum.each(&state.regrowth, |sum, lot| {
            sum.tile(&lot.building.lot.corner);
            sum.wholes([lot.due.0]);
        });
        sum.each(&state.pickups, |sum, pickup| {
            sum.tile(&pickup.tile);
            sum.wholes([boost_code(pickup.boost), pickup.fades.0]);
        });
        sum.each(&state.marks, Sum::mark);
        sum.tally(&state.tally);
        sum.0.update(state.ground.hits_left().cells());
        sum.each(&state.towers, Sum::tower);
        sum.each(&state.monsters, |sum, monster| sum.monster(monster, version));
        sum.each(&army.enemies, Sum::enemy);
        sum.each(&state.shells, Sum::shell);
        sum.each(state.people.iter(), Sum::person);
        sum.each(state.traffic.cars.iter(), Sum::car);
        sum.each(&state.flying_cars, Sum::flying_car);
        if state.form() != Form::Ghost {
            sum.wholes([if state.form() == Form::Giant { 1 } else { 2 }]);
        }
        for &(id, ready) in state.held_mutations.iter().flat_map(|it| &it.held) {
            sum.wholes([id.0, ready.0]);
        }
        state.active_effects.iter().for_each(|active| sum.active(active));
        if let Some(train) = state.train {
            sum.wholes([train.head, train.sense].map(f32::to_bits));
        }
        state.fires.wind.iter().for_each(|&wind| sum.fires(&state.fires, wind));
        for it in &state.monsters {
            let [momentum, height, crop] = [it.momentum, it.height, it.crop].map(f32::to_bits);
            let knacks = [momentum, height, crop, it.load.is_some().into()];
            if knacks != [0; 4] {
                sum.wholes(knacks);
            }
        }
        for &(event, time) in &state.script.happened {
            sum.wholes([event as u32, time.0]);
        }
        let GoalProgress { done, rival, deadline, .. } = state.script.goal_progress;
        if state.script.goal_progress != GoalProgress::default() {
            sum.wholes([done, rival, deadline.unwrap_or_default().0]);
        }
        state.tide.iter().for_each(|tide| sum.wholes([tide.covered]));
        if let Some(contest) = &state.contest {
            sum.wholes(contest.scores);
            sum.wholes(contest.stunned_until.map(|it| it.0));
            sum.wholes([contest.health, contest.winner.map_or(0, |seat| seat.number().into())]);
        }
        Self(sum.0.digest())
    }
}

fn outcome_code(outcome: Option<Outcome>) -> u32 {
    match outcome {
        None => 0,
        Some(Outcome::Won) => 1,
        Some(Outcome::Lost(Defeat::Starved)) => 2,
        Some(Outcome::Lost(Defeat::Shot)) => 3,
        Some(Outcome::Lost(Defeat::TimeUp)) => 4,
        Some(Outcome::Lost(Defeat::Escaped)) => 5,
        Some(Outcome::Lost(Defeat::Failed)) => 6,
        Some(Outcome::Lost(Defeat::Forfeit(_))) => 7,
    }
}

fn boost_code(boost: Boost) -> u32 {
    match boost {
        Boost::Frenzy => 0,
        Boost::Swift => 1,
        Boost::Ward => 2,
        Boost::Feast => 3,
    }
}

fn heading_code(heading: Heading) -> u32 {
    match heading {
        Heading::East => 0,
        Heading::South => 1,
        Heading::West => 2,
        Heading::North => 3,
    }
}

fn weapon_code(weapon: Weapon) -> u32 {
    match weapon {
        Weapon::Shell => 0,
        Weapon::Mortar => 1,
        Weapon::Strafe => 2,
        Weapon::Ram => 3,
        Weapon::Beam => 4,
        Weapon::Leap => 5,
        Weapon::Summon => 6,
        Weapon::Rail => 7,
        Weapon::Missile => 8,
        Weapon::Carpet => 9,
        Weapon::Ring => 10,
        Weapon::Harpoon => 11,
    }
}

fn seat_code(seat: Seat) -> u32 {
    seat.index() as u32
}

struct Sum(Xxh3);

impl Sum {
    fn wholes<const N: usize>(&mut self, numbers: [u32; N]) {
        self.0.update(numbers.map(u32::to_le_bytes).as_flattened());
    }

    fn vectors<const N: usize>(&mut self, vectors: [Vec2; N]) {
        for vector in vectors {
            self.wholes(vector.to_array().map(f32::to_bits));
        }
    }

    fn tile(&mut self, tile: &Tile) {
        self.wholes([tile.x as u32, tile.y as u32]);
    }

    fn each<'a, T: 'a>(
        &mut self,
        items: impl IntoIterator<Item = &'a T, IntoIter: ExactSizeIterator>,
        add: impl Fn(&mut Self, &T),
    ) {
        let items = items.into_iter();
        self.wholes([items.len() as u32]);
        items.for_each(|item| add(self, item));
    }

    fn tally(&mut self, it: &Tally) {
        self.0.update([it.score, it.energy_bonus].map(u64::to_le_bytes).as_flattened());
        self.wholes([it.destruction, it.combo, it.combo_until.0, it.best_combo]);
        self.wholes([it.buildings, it.people, it.cars, it.enemies, it.hurts]);
    }

    fn tower(&mut self, it: &FallingTower) {
        self.tile(&it.building.lot.corner);
        self.wholes([heading_code(it.heading), it.topple.reach.into(), it.topple.hits.into()]);
        self.wholes([it.lands.0, seat_code(it.by)]);
    }

    fn blast(&mut self, it: &Blast) {
        self.vectors([it.at.0]);
        self.wholes([it.radius.to_bits(), it.hits.into(), it.goes_off.0, seat_code(it.by.seat)]);
    }

    fn monster(&mut self, it: &Monster, version: RulesVersion) {
        self.vectors([it.at.0, it.was.0, it.facing]);
        self.wholes(match it.presence {
            Presence::Up => [0, 0],
            Presence::Fallen { helped } => [1, helped.0],
            Presence::Gone => [2, 0],
        });
        self.each(&it.phasing_to, |sum, exit| sum.vectors([exit.0]));
        self.wholes([it.energy.to_bits(), it.charges, it.squashed]);
        self.wholes([it.roar_held.into(), it.phase_held.into(), it.swing_until.0, it.roar_until.0]);
        self.wholes([it.mercy_until.0, it.winded_until.0, it.held_until.0]);
        version.boosts().iter().for_each(|&boost| self.wholes([it.boosts[boost as usize].0]));
    }

    fn enemy(&mut self, it: &Enemy) {
        self.vectors([it.at.0, it.was.0, it.facing, it.aim]);
        self.wholes([it.id, it.kind as u32, it.health, it.arrived.0]);
        self.wholes([it.attack as u32, it.waited.0]);
        self.wholes(match it.stance {
            Stance::Ready => [0, 0],
            Stance::WindingUp { until } => [1, until.0],
            Stance::Attacking { until } => [2, until.0],
            Stance::Reloading { until } => [3, until.0],
            Stance::Dazed { until } => [4, until.0],
        });
        self.each(&it.berth, Self::tile);
        self.each(&it.route, Self::tile);
    }

    fn shell(&mut self, it: &Shell) {
        self.vectors([it.at.0, it.was.0, it.velocity]);
        self.wholes([it.damage.to_bits(), it.is_high.into(), it.fired.0, it.bursts.0]);
    }

    fn mark(&mut self, it: &Mark) {
        self.vectors([it.at.0]);
        self.wholes([it.radius.to_bits(), it.damage.to_bits(), weapon_code(it.weapon)]);
        self.wholes([it.made.0, it.lands.0]);
    }

    fn person(&mut self, it: &Person) {
        self.vectors([it.at.0, it.was.0, it.facing]);
        self.wholes([it.id, it.panicking.into(), it.swerves.0, it.safe_until.0]);
    }

    fn car(&mut self, it: &Car) {
        self.vectors([it.at.0, it.was.0, it.facing]);
        self.vectors(it.curve.map(|point| point.0));
        self.tile(&it.tile);
        self.wholes([it.id, heading_code(it.lane), heading_code(it.exit)]);
        self.wholes([it.progress.to_bits(), it.waited.0, it.fleeing.into()]);
    }

    fn active(&mut self, it: &ActiveEffect) {
        self.vectors([it.origin.0, it.direction, it.at.0, it.target.0]);
        self.wholes([it.begins.0, it.piece, it.struck.len() as u32, seat_code(it.by)]);
    }

    fn fires(&mut self, it: &Fires, wind: Heading) {
        self.wholes([heading_code(wind), it.charred.len() as u32, it.next_engine.0]);
        self.each(it.blazes.values(), |sum, blaze| {
            sum.tile(&blaze.building.lot.corner);
            sum.wholes([blaze.since.0, seat_code(blaze.by)]);
        });
        self.each(&it.engines, |sum, engine| {
            sum.vectors([engine.at.0]);
            sum.wholes([engine.route.len() as u32, engine.hosing.map_or(0, |(_, done)| done.0)]);
        });
    }

    fn flying_car(&mut self, it: &FlyingCar) {
        self.vectors([it.at.0, it.was.0, it.velocity]);
        self.wholes([it.id, it.kicked.0, it.lands.0, seat_code(it.by)]);
    }
}
