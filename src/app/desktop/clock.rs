//! Turns the time between frames into whole ticks, so that the game's speed ignores the frame rate.

use std::time::Duration;

use crate::rules::units::TICKS_PER_SECOND;

/// After a stall the game carries on from where it was, and does not race to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(125);
const NANOS_PER_SECOND: u64 = 1_000_000_000;

#[derive(Default)]
pub(crate) struct Clock {
    /// Billionths of a tick not yet played.
    owed: u64,
}

impl Clock {
    /// The number of ticks to play for a frame that took this long.
    pub(crate) fn advance(&mut self, frame: Duration) -> u64 {
        self.owed += frame.min(LONGEST_FRAME).as_nanos() as u64 * u64::from(TICKS_PER_SECOND);
        let ticks = self.owed / NANOS_PER_SECOND;
        self.owed %= NANOS_PER_SECOND;
        ticks
    }

    /// How far the frame is from the last tick to the next, from 0 to 1.
    pub(crate) fn blend(&self) -> f32 {
        self.owed as f32 / NANOS_PER_SECOND as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_as_many_ticks_at_any_frame_rate() {
        for rate in [30, 60, 144] {
            let mut clock = Clock::default();
            let moment = |frame: u32| Duration::from_secs(frame.into()) / rate;
            let ticks: u64 =
                (0..60 * rate).map(|frame| clock.advance(moment(frame + 1) - moment(frame))).sum();
            assert_eq!(ticks, 3600, "at {rate} frames a second");
        }
    }

    #[test]
    fn a_stall_is_not_made_up() {
        assert_eq!(Clock::default().advance(Duration::from_secs(10)), 7);
    }
}
