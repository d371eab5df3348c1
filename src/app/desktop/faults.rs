//! Tells a hiccup of the sound device from its loss, and says when to try for one again.

use std::time::Duration;

use rodio::cpal::StreamError;

use crate::platform::clock::Moment;

/// This many errors with no sound taken between them: ALSA, spinning on a device that has gone.
pub(super) const FATAL: u32 = 200;
/// Looking for a device can hold up a frame, so each wait is twice the last, up to the longest.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// What an error counts towards [`FATAL`].
pub(super) fn weight(error: &StreamError) -> u32 {
    match error {
        StreamError::DeviceNotAvailable | StreamError::StreamInvalidated => FATAL,
        StreamError::BufferUnderrun | StreamError::BackendSpecific { .. } => 1,
    }
}

pub(super) struct Retry {
    wait: Duration,
    next: Moment,
}

impl Retry {
    pub(super) fn starting(now: Moment) -> Self {
        Self { wait: FIRST_WAIT, next: now + FIRST_WAIT }
    }

    /// True once for each wait.
    pub(super) fn is_due(&mut self, now: Moment) -> bool {
        let is_due = now >= self.next;
        if is_due {
            self.wait = (self.wait * 2).min(LONGEST_WAIT);
            self.next = now + self.wait;
        }
        is_due
    }
}

#[test]
fn only_a_device_that_has_gone_is_given_up_at_once() {
    use StreamError::{BufferUnderrun, DeviceNotAvailable, StreamInvalidated};
    let errors = [BufferUnderrun, DeviceNotAvailable, StreamInvalidated];
    assert_eq!(errors.map(|error| weight(&error) >= FATAL), [false, true, true]);
}

#[test]
fn a_lost_device_is_looked_for_less_and_less_often() {
    let start = Moment::now();
    let mut retry = Retry::starting(start);
    let tries = (0..100).filter(|&second| retry.is_due(start + Duration::from_secs(second)));
    assert_eq!(Vec::from_iter(tries), [1, 3, 7, 15, 31, 61, 91]);
}
