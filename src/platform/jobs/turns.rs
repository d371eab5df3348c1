//! Jobs where there is one thread.

use std::cell::RefCell;
use std::time::Duration;

use crate::platform::clock::Moment;

/// A job waits this long, so that the picture which says that it is being done is seen first.
const COURTESY: Duration = Duration::from_millis(80);
/// The share of a tick that a feed may take.
const TURN: Duration = Duration::from_millis(6);

/// Work with one result, which a screen asks for each tick. The game stands still while it is done.
pub(crate) struct Job<T> {
    work: Box<dyn FnOnce() -> T>,
    started: Moment,
}

impl<T> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + 'static) -> Self {
        Self { work: Box::new(work), started: Moment::now() }
    }

    /// Gives the result once it is ready, and then empties the slot.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let job = slot.take_if(|job| job.started.elapsed() >= COURTESY)?;
        Some((job.work)())
    }
}

/// Long work that reports as it goes. It goes on only while it is asked for news.
pub(crate) struct Feed<T>(RefCell<Box<dyn Iterator<Item = Option<T>>>>);

impl<T> Feed<T> {
    /// Each step is short, and may have something to report.
    pub(crate) fn in_steps(steps: impl Iterator<Item = Option<T>> + 'static) -> Self {
        Self(RefCell::new(Box::new(steps.fuse())))
    }

    pub(crate) fn news(&self) -> impl Iterator<Item = T> {
        let start = Moment::now();
        let step = move || if start.elapsed() < TURN { self.0.borrow_mut().next() } else { None };
        std::iter::from_fn(step).flatten()
    }
}

/// Nothing else runs meanwhile, so nothing could come.
pub(crate) fn wait_for<T>(_: impl FnMut() -> Option<T>) -> T {
    unreachable!("the generator's page has no dial that asks the network")
}

pub(crate) fn spawn(work: impl FnOnce()) {
    work();
}

pub(crate) fn map<'a, T, U>(items: &'a [T], work: impl Fn(&'a T) -> U) -> Vec<U> {
    items.iter().map(work).collect()
}

pub(crate) fn pipeline<T, E>(
    mut items: impl Iterator<Item = T>,
    consume: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    items.try_for_each(consume)
}

pub(crate) fn painters() -> usize {
    1
}

pub(crate) fn paint_chunks(pixels: &mut [u32], length: usize, paint: impl Fn(usize, &mut [u32])) {
    pixels.chunks_mut(length).enumerate().for_each(|(index, chunk)| paint(index, chunk));
}
