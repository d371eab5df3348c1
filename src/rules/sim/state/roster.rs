//! A list of people or of cars, in which the few that a rule is about can be found quickly.

use std::ops::Deref;

use crate::rules::units::Point;

/// How many a [`Sweep`] looks at in one go.
const BATCH: usize = 32;

pub trait Actor: Copy {
    fn id(&self) -> u32;
    fn at(&self) -> Point;
}

/// It reads as a slice. What searches go by is also kept in columns, which are a fraction of the
/// size, and which the compiler can test several at a time.
#[derive(Clone)]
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
        Sweep { is_wanted, start: self.len(), found: 0 }
    }
}

/// Finds indices from the last to the first. It borrows nothing between them, so the actor at the
/// latest can be changed or removed.
pub(in crate::rules::sim) struct Sweep<F> {
    is_wanted: F,
    /// Where the latest batch starts, and a bit for each in it that is still to be given.
    start: usize,
    found: u32,
}

impl<F: Fn(Point, u8) -> bool> Sweep<F> {
    pub(in crate::rules::sim) fn next<T>(&mut self, roster: &Roster<T>) -> Option<usize> {
        while self.found == 0 && self.start > 0 {
            let batch = self.start.saturating_sub(BATCH)..self.start;
            self.start = batch.start;
            let (xs, ys) = (&roster.xs[batch.clone()], &roster.ys[batch.clone()]);
            let mut marks = [0; BATCH];
            for (mark, ((&x, &y), &id)) in
                marks.iter_mut().zip(xs.iter().zip(ys).zip(&roster.ids[batch]))
            {
                *mark = u8::from((self.is_wanted)(Point([x, y].into()), id));
            }
            self.found = as_bits(marks);
        }
        let last = self.found.checked_ilog2()?;
        self.found ^= 1 << last;
        Some(self.start + last as usize)
    }
}

/// Bytes that are 0 or 1, as bits. Multiplying gathers eight of them into a word's top byte.
fn as_bits(marks: [u8; BATCH]) -> u32 {
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (words, _) = marks.as_chunks();
    u32::from_le_bytes(std::array::from_fn(|word| {
        (u64::from_le_bytes(words[word]).wrapping_mul(GATHER) >> 56) as u8
    }))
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
        (0..100).for_each(|id| roster.push(id));
        let mut sweep = roster.sweep(|at, id| at.0.x > 60.0 || id % 7 == 0);
        let met = std::iter::from_fn(|| sweep.next(&roster).map(|index| roster.swap_remove(index)));
        let wanted = (0..100).rev().filter(|id| *id > 60 || id % 7 == 0);
        assert_eq!(Vec::from_iter(met), Vec::from_iter(wanted));
        assert!(roster.places().eq(roster.iter().map(Actor::at)));
    }
}
