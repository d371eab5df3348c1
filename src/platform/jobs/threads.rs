//! Jobs where there are threads.

use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, channel, sync_channel};
use std::thread;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool of their own, so that no frame waits behind the bots or the decoding of sheets.
static PAINTERS: LazyLock<ThreadPool> = LazyLock::new(|| {
    let painters = ThreadPoolBuilder::new().num_threads(painters());
    painters.thread_name(|_| "painter".into()).build().expect("threads can be started")
});
/// Only the painting is shared, so more would gain little.
const MOST_PAINTERS: usize = 4;

/// Work with one result, which a screen asks for each tick.
pub(crate) struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        // Nobody is listening if the screen has closed.
        spawn(move || _ = sender.send(work()));
        Self(receiver)
    }

    /// Gives the result once it is ready, and then empties the slot.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let done = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(done)
    }
}

/// Long work that reports as it goes. It has its own thread, so it holds up no [`Job`].
pub(crate) struct Feed<T>(Receiver<T>);

impl<T: Send + 'static> Feed<T> {
    /// `work` is given a function to report with, which says whether anyone is still listening.
    pub(crate) fn start(work: impl FnOnce(&dyn Fn(T) -> bool) + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        thread::spawn(move || work(&|news| sender.send(news).is_ok()));
        Self(receiver)
    }

    /// Each step is short, and may have something to report.
    pub(crate) fn in_steps(mut steps: impl Iterator<Item = Option<T>> + Send + 'static) -> Self {
        Self::start(move |report| _ = steps.all(|news| news.is_none_or(report)))
    }

    /// Looks again after each interval, and reports whatever is found.
    #[cfg(feature = "game")]
    pub(crate) fn every(
        interval: std::time::Duration,
        mut look: impl FnMut() -> Option<T> + Send + 'static,
    ) -> Self {
        Self::start(move |report| {
            loop {
                thread::sleep(interval);
                if let Some(news) = look()
                    && !report(news)
                {
                    return;
                }
            }
        })
    }

    /// What has been reported since the last call. It never waits.
    pub(crate) fn news(&self) -> impl Iterator<Item = T> {
        self.0.try_iter()
    }
}

/// For a program with no window: looks until there is something to find.
pub(crate) fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    loop {
        match look() {
            Some(found) => return found,
            None => thread::sleep(std::time::Duration::from_millis(2)),
        }
    }
}

/// For work that nothing waits for.
pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    rayon::spawn(work);
}

/// On every core. The results are in the order of the items.
pub(crate) fn map<'a, T: Sync, U: Send>(
    items: &'a [T],
    work: impl Fn(&'a T) -> U + Send + Sync,
) -> Vec<U> {
    items.par_iter().map(work).collect()
}

/// Makes each item while the last is being consumed. Both stop at the first error.
pub(crate) fn pipeline<T: Send, E>(
    mut items: impl Iterator<Item = T> + Send,
    consume: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    thread::scope(|threads| {
        let (sender, receiver) = sync_channel(1);
        threads.spawn(move || items.try_for_each(|item| sender.send(item)));
        receiver.into_iter().try_for_each(consume)
    })
}

/// How many chunks [`paint_chunks`] works on at once.
pub(crate) fn painters() -> usize {
    rayon::current_num_threads().min(MOST_PAINTERS)
}

/// Gives `paint` each run of `length` pixels, with its index, and waits for them all.
pub(crate) fn paint_chunks(
    pixels: &mut [u32],
    length: usize,
    paint: impl Fn(usize, &mut [u32]) + Sync,
) {
    let chunks = pixels.par_chunks_mut(length).enumerate();
    PAINTERS.install(|| chunks.for_each(|(index, chunk)| paint(index, chunk)));
}

#[test]
fn a_pipeline_keeps_the_order_and_stops_at_the_first_error() {
    let mut consumed = Vec::new();
    let outcome = pipeline(0_u64.., |number| {
        consumed.push(number);
        if number < 3 { Ok(()) } else { Err("full") }
    });
    assert_eq!(outcome, Err("full"));
    assert_eq!(consumed, [0, 1, 2, 3]);
}
