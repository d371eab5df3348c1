//! One number for a whole state, by which replays notice any drift.
//!
//! Every field is spelled out, because the standard `Hash` may differ between platforms and
//! compilers. The patterns name all fields, so a new one does not compile until it is dealt with.

use std::fmt;

use glam::Vec2;
use xxhash_rust::xxh3::Xxh3;

use super::state::{
    Blast, Car, Enemy, FallingTower, FlyingCar, Mark, Monster, Outcome, Person, Pickup, Presence,
    Regrowth, Shell, Stance, State, Tally,
};
use crate::rules::units::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u64);

impl fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl Fingerprint {
    pub(super) fn of(state: &State) -> Self {
        // The field follows from the ground and the monsters' past, and events are only reports.
        let State {
            now,
            outcome,
            tally,
            ground,
            towers,
            blasts,
            regrowth,
            pickups,
            marks,
            monsters,
            army,
            shells,
            people,
            traffic,
            flying_cars,
            dice,
            last_id,
            distances: _,
            events: _,
        } = state;
        let ending = match outcome {
            None => 0,
            Some(Outcome::Won) => 1,
            Some(Outcome::Lost(cause)) => 2 + *cause as u32,
        };
        let mut sum = Sum(Xxh3::new());
        sum.wholes([
            now.0,
            ending,
            *last_id,
            dice.clone().bits(),
            army.next_spawn.0,
            army.targets_sent,
            army.targets_wrecked,
            army.targets_escaped,
        ]);
        sum.each(&army.waiting, |sum, &kind| sum.wholes([kind as u32]));
        sum.each(blasts, Sum::blast);
        sum.each(regrowth, Sum::regrowth);
        sum.each(pickups, Sum::pickup);
        sum.each(marks, Sum::mark);
        sum.tally(tally);
        sum.0.update(ground.hits_left().cells());
        sum.each(towers, Sum::tower);
        sum.each(monsters, Sum::monster);
        sum.each(&army.enemies, Sum::enemy);
        sum.each(shells, Sum::shell);
        sum.each(people, Sum::person);
        sum.each(&traffic.cars, Sum::car);
        sum.each(flying_cars, Sum::flying_car);
        Self(sum.0.digest())
    }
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
        add: fn(&mut Self, &T),
    ) {
        let items = items.into_iter();
        self.wholes([items.len() as u32]);
        items.for_each(|item| add(self, item));
    }

    fn tally(&mut self, tally: &Tally) {
        let Tally {
            score,
            energy_bonus,
            destruction,
            combo,
            combo_until,
            best_combo,
            buildings,
            people,
            cars,
            enemies,
            hurts,
        } = *tally;
        self.0.update([score, energy_bonus].map(u64::to_le_bytes).as_flattened());
        self.wholes([
            destruction,
            combo,
            combo_until.0,
            best_combo,
            buildings,
            people,
            cars,
            enemies,
            hurts,
        ]);
    }

    fn tower(&mut self, &FallingTower { tile, heading, topple, lands, monster }: &FallingTower) {
        self.tile(&tile);
        self.wholes([
            heading as u32,
            topple.reach.into(),
            topple.hits.into(),
            lands.0,
            monster as u32,
        ]);
    }

    fn blast(&mut self, &Blast { at, radius, hits, goes_off, monster }: &Blast) {
        self.vectors([at.0]);
        self.wholes([radius.to_bits(), hits.into(), goes_off.0, monster as u32]);
    }

    fn regrowth(&mut self, Regrowth { tile, due }: &Regrowth) {
        self.tile(tile);
        self.wholes([due.0]);
    }

    fn pickup(&mut self, Pickup { tile, boost, fades }: &Pickup) {
        self.tile(tile);
        self.wholes([*boost as u32, fades.0]);
    }

    fn monster(&mut self, monster: &Monster) {
        let Monster {
            presence,
            at,
            was,
            facing,
            energy,
            charges,
            squashed,
            roar_held,
            phase_held,
            phasing_to,
            swing_until,
            roar_until,
            mercy_until,
            winded_until,
            held_until,
            boosts,
        } = *monster;
        self.vectors([at.0, was.0, facing]);
        self.wholes(match presence {
            Presence::Up => [0, 0],
            Presence::Fallen { helped } => [1, helped.0],
            Presence::Gone => [2, 0],
        });
        self.each(&phasing_to, |sum, exit| sum.vectors([exit.0]));
        self.wholes([energy.to_bits(), charges, squashed, roar_held.into(), phase_held.into()]);
        self.wholes(
            [swing_until, roar_until, mercy_until, winded_until, held_until].map(|until| until.0),
        );
        self.wholes(boosts.map(|until| until.0));
    }

    fn enemy(&mut self, enemy: &Enemy) {
        let Enemy {
            id,
            kind,
            health,
            arrived,
            at,
            was,
            facing,
            aim,
            berth,
            stance,
            attack,
            waited,
            route,
        } = enemy;
        self.vectors([at.0, was.0, *facing, *aim]);
        self.wholes([*id, *kind as u32, *health, arrived.0, *attack as u32, waited.0]);
        self.wholes(match stance {
            Stance::Ready => [0, 0],
            Stance::WindingUp { until } => [1, until.0],
            Stance::Attacking { until } => [2, until.0],
            Stance::Reloading { until } => [3, until.0],
            Stance::Dazed { until } => [4, until.0],
        });
        self.each(berth, Self::tile);
        self.each(route, Self::tile);
    }

    fn shell(&mut self, &Shell { at, was, velocity, damage, is_high, fired, bursts }: &Shell) {
        self.vectors([at.0, was.0, velocity]);
        self.wholes([damage.to_bits(), is_high.into(), fired.0, bursts.0]);
    }

    fn mark(&mut self, &Mark { at, radius, damage, weapon, made, lands }: &Mark) {
        self.vectors([at.0]);
        self.wholes([radius.to_bits(), damage.to_bits(), weapon as u32, made.0, lands.0]);
    }

    fn person(&mut self, &Person { id, at, was, facing, panicking, swerves, safe_until }: &Person) {
        self.vectors([at.0, was.0, facing]);
        self.wholes([id, panicking.into(), swerves.0, safe_until.0]);
    }

    fn car(&mut self, car: &Car) {
        let Car { id, at, was, facing, tile, lane, exit, curve, progress, waited, fleeing } = *car;
        self.vectors([at.0, was.0, facing]);
        self.vectors(curve.map(|point| point.0));
        self.tile(&tile);
        self.wholes([id, lane as u32, exit as u32, progress.to_bits(), waited.0, fleeing.into()]);
    }

    fn flying_car(
        &mut self,
        &FlyingCar { id, at, was, velocity, kicked, lands, monster }: &FlyingCar,
    ) {
        self.vectors([at.0, was.0, velocity]);
        self.wholes([id, kicked.0, lands.0, monster as u32]);
    }
}
