//! Seeded randomness that is the same on every platform and in every release.
//!
//! Only raw bits are taken from `rand`, whose way of fitting them to a range may change.

use crate::rules::units::Portable;
use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

/// Its state is private to `rand`, so the next 256 bits that it would give stand for it.
impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut copy = self.clone();
        out.collect_seq((0..4).map(|_| copy.0.next_u64()))
    }
}

impl Dice {
    /// One seed feeds many streams, and drawing from one never moves another.
    pub fn new(seed: u64, stream: &str) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(xxh3_64_with_seed(stream.as_bytes(), seed)))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 up to, not including, `limit`; 0 when that is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.bits()) * limit as u64) >> 32) as usize
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(0) as usize) as i32
    }

    /// From `low` up to `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * ((self.bits() >> 8) as f32 / (1 << 24) as f32)
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.range(0.0, 1.0) < share
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// As `pick`, without collecting the items.
    pub fn choose<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }

    /// A shift of up to `reach` on each axis.
    pub fn offset(&mut self, reach: f32) -> Vec2 {
        Vec2::new(self.range(-reach, reach), self.range(-reach, reach))
    }

    /// A unit vector.
    pub fn direction(&mut self) -> Vec2 {
        self.offset(1.0).unit_or(Vec2::X)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Well-mixed bits that depend on the two keys alone: for looks that need no memory.
pub(crate) fn scatter(first: i32, second: i32) -> u32 {
    xxh3_64_with_seed(&first.to_le_bytes(), u64::from(second as u32)) as u32
}

#[test]
fn both_ends_of_a_whole_range_come_up_and_nothing_beyond() {
    let mut dice = Dice::new(1, "test");
    let seen: std::collections::BTreeSet<i32> = (0..200).map(|_| dice.between(-1, 2)).collect();
    assert_eq!(Vec::from_iter(seen), [-1, 0, 1, 2]);
}
