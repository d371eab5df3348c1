//! When to draw the next frame, and how many ticks to play for it.

use super::clock::Clock;
use crate::platform::clock::Moment;
use std::time::Duration;

/// The debug log gives the rates achieved this often.
const LAP: Duration = Duration::from_secs(5);

pub(crate) struct Pace {
    clock: Clock,
    frame_time: Duration,
    last_frame: Moment,
    next_frame: Moment,
    lap: Lap,
}

#[derive(Default)]
struct Lap {
    time: Duration,
    frames: u32,
    ticks: u64,
}

impl Pace {
    /// At most `rate` frames a second, the first of them `now`.
    pub(crate) fn new(rate: u32, now: Moment) -> Self {
        Self {
            clock: Clock::default(),
            frame_time: Duration::from_secs(1) / rate,
            last_frame: now,
            next_frame: now,
            lap: Lap::default(),
        }
    }

    pub(crate) fn next_frame(&self) -> Moment {
        self.next_frame
    }

    /// Returns the ticks to play, at a `speed` in percent. Frames that came too late are not made up.
    pub(crate) fn begin_frame(&mut self, now: Moment, speed: u8) -> u64 {
        let elapsed = now - std::mem::replace(&mut self.last_frame, now);
        self.next_frame = (self.next_frame + self.frame_time).max(now);
        let ticks = self.clock.advance(elapsed * speed.into() / 100);
        self.lap.add(elapsed, ticks);
        ticks
    }

    pub(crate) fn blend(&self) -> f32 {
        self.clock.blend()
    }
}

impl Lap {
    fn add(&mut self, time: Duration, ticks: u64) {
        *self = Self { time: self.time + time, frames: self.frames + 1, ticks: self.ticks + ticks };
        if self.time >= LAP {
            let Self { time, frames, ticks } = std::mem::take(self);
            let [frames, ticks] = [frames.into(), ticks as f64].map(|n| n / time.as_secs_f64());
            log::debug!("frames/s={frames:.1} ticks/s={ticks:.1}");
        }
    }
}

#[test]
fn a_stall_is_not_followed_by_a_burst_of_frames() {
    let start = Moment::now();
    let mut pace = Pace::new(50, start);
    let late = start + Duration::from_secs(3);
    pace.begin_frame(late, 100);
    pace.begin_frame(late, 100);
    assert_eq!(pace.next_frame() - late, Duration::from_millis(20));
}

#[test]
fn at_half_speed_a_second_is_thirty_ticks() {
    let start = Moment::now();
    let mut pace = Pace::new(50, start);
    let ticks =
        (1..=50).map(|frame| pace.begin_frame(start + Duration::from_millis(20 * frame), 50));
    assert_eq!(ticks.sum::<u64>(), 30);
}
