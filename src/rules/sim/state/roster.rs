//! A list of people or of cars, in which the few that a rule is about can be found quickly.

use std::hint::black_box;
use std::ops::{Deref, Range};

use serde::Serialize;

use crate::rules::units::Point;

/// How many a [`Sweep`] looks at in one go, and how many of those it tests side by side.
const BATCH: usize = 256;
const GROUP: usize = 64;

pub trait Actor: Copy {
    fn id(&self) -> u32;
    fn at(&self) -> Point;
}

/// It reads as a slice. What searches go by is also kept in columns, which are a fraction of the
/// size, and which the compiler can test several at a time.
#[derive(Clone, Serialize)]
pub struct Roster<T> {
    actors: Vec<T>,
    xs: Vec<f32>,
    ys: Vec<f32>,
    /// The low byte of each.
    ids: Vec<u8>,
}

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self { actors: Vec::new(), xs: Vec::new(), ys: Vec::new(), ids: Vec::new() }
    }
}

impl<T> Deref for Roster<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.actors
    }
}

impl<T: Actor> Roster<T> {
    pub fn places(&self) -> impl Iterator<Item = Point> {
        self.xs.iter().zip(&self.ys).map(|(&x, &y)| Point([x, y].into()))
    }

    pub(in crate::rules::sim) fn push(&mut self, actor: T) {
        self.actors.push(actor);
        self.xs.push(actor.at().0.x);
        self.ys.push(actor.at().0.y);
        self.ids.push(actor.id() as u8);
    }

    /// With a later state of the same actor. Returns the earlier.
    pub(in crate::rules::sim) fn replace(&mut self, index: usize, actor: T) -> T {
        self.xs[index] = actor.at().0.x;
        self.ys[index] = actor.at().0.y;
        std::mem::replace(&mut self.actors[index], actor)
    }

    /// The last takes its index.
    pub(in crate::rules::sim) fn swap_remove(&mut self, index: usize) -> T {
        self.xs.swap_remove(index);
        self.ys.swap_remove(index);
        self.ids.swap_remove(index);
        self.actors.swap_remove(index)
    }

    /// The rest keep their order.
    pub(in crate::rules::sim) fn remove_where(&mut self, is_gone: impl Fn(Point) -> bool) {
        let mut sweep = self.sweep(|at, _| is_gone(at));
        while let Some(index) = sweep.next(self) {
            self.xs.remove(index);
            self.ys.remove(index);
            self.ids.remove(index);
            self.actors.remove(index);
        }
    }

    /// `is_wanted` is given a place and the low byte of an id. It is quickest if it has no branch.
    pub(in crate::rules::sim) fn sweep<F: Fn(Point, u8) -> bool>(&self, is_wanted: F) -> Sweep<F> {
        Sweep { is_wanted, start: self.len(), found: [0; BATCH], left: 0 }
    }
}

/// Finds indices from the last to the first. It borrows nothing between them, so the actor at the
/// latest can be changed or removed.
pub(in crate::rules::sim) struct Sweep<F> {
    is_wanted: F,
    /// Where the latest batch starts, what was found in it, and how many are still to be given.
    start: usize,
    found: [u8; BATCH],
    left: usize,
}

impl<F: Fn(Point, u8) -> bool> Sweep<F> {
    pub(in crate::rules::sim) fn next<T: Actor>(&mut self, roster: &Roster<T>) -> Option<usize> {
        while self.left == 0 && self.start > 0 {
            self.search_batch(roster);
        }
        self.left = self.left.checked_sub(1)?;
        Some(self.start + usize::from(self.found[self.left]))
    }

    fn search_batch<T: Actor>(&mut self, roster: &Roster<T>) {
        let end = self.start;
        self.start = end.saturating_sub(BATCH);
        for first in (self.start..end).step_by(GROUP) {
            let mut wanted = self.test(roster, first..end.min(first + GROUP));
            while wanted > 0 {
                self.found[self.left] = (first - self.start) as u8 + wanted.trailing_zeros() as u8;
                self.left += 1;
                wanted &= wanted - 1;
            }
        }
        // Reading them all now lets their cache misses overlap, where later each would wait alone.
        for &offset in &self.found[..self.left] {
            let actor = &roster.actors[self.start + usize::from(offset)];
            black_box((actor.id(), actor.at()));
        }
    }

    /// A bit for each of a group that is wanted.
    fn test<T>(&self, roster: &Roster<T>, group: Range<usize>) -> u64 {
        /// Multiplying by it gathers eight bytes that are 0 or 1 into the bits of the top one.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let places = roster.xs[group.clone()].iter().zip(&roster.ys[group.clone()]);
        let mut marks = [0; GROUP];
        for (mark, ((&x, &y), &id)) in marks.iter_mut().zip(places.zip(&roster.ids[group])) {
            *mark = u8::from((self.is_wanted)(Point([x, y].into()), id));
        }
        let (words, _) = marks.as_chunks();
        let bits = |word: usize| (u64::from_le_bytes(words[word]).wrapping_mul(GATHER) >> 56) as u8;
        u64::from_le_bytes(std::array::from_fn(bits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Actor for u32 {
        fn id(&self) -> u32 {
            *self
        }

        fn at(&self) -> Point {
            Point([*self as f32, 0.0].into())
        }
    }

    #[test]
    fn a_sweep_meets_each_that_it_wants_once_though_they_are_removed_on_the_way() {
        let mut roster = Roster::default();
        (0..600).for_each(|id| roster.push(id));
        let mut sweep = roster.sweep(|at, id| at.0.x > 300.0 || id % 4 == 0);
        let met = std::iter::from_fn(|| sweep.next(&roster).map(|index| roster.swap_remove(index)));
        let wanted = (0..600).rev().filter(|id| *id > 300 || id % 4 == 0);
        assert_eq!(Vec::from_iter(met), Vec::from_iter(wanted));
        assert!(roster.places().eq(roster.iter().map(Actor::at)));
    }
}
