//! Work that is done in the background, while the screen goes on.

use std::sync::mpsc::{Receiver, channel};

pub(crate) struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        // Nobody is listening if the screen has closed.
        rayon::spawn(move || _ = sender.send(work()));
        Self(receiver)
    }

    /// Gives the result once it is ready, and then empties the slot.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let done = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(done)
    }
}
