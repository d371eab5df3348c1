//! When to draw the next frame, and how many ticks to play for it, so that the game's speed ignores
//! the frame rate.

use std::time::Duration;

use crate::platform::clock::Moment;
use crate::rules::units::TICKS_PER_SECOND;

/// After a stall the game carries on from where it was, and does not race to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(125);
const NANOS_PER_SECOND: u64 = 1_000_000_000;
/// The debug log gives the rates achieved this often.
const LAP: Duration = Duration::from_secs(5);

pub(crate) struct Pace {
    /// Billionths of a tick not yet played.
    owed: u64,
    frame_time: Duration,
    last_frame: Moment,
    pub next_frame: Moment,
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
            owed: 0,
            frame_time: Duration::from_secs(1) / rate,
            last_frame: now,
            next_frame: now,
            lap: Lap::default(),
        }
    }

    /// Returns the ticks to play, at a `speed` in percent. Frames that came too late are not made up.
    pub(crate) fn begin_frame(&mut self, now: Moment, speed: u8) -> u64 {
        let elapsed = now - std::mem::replace(&mut self.last_frame, now);
        self.next_frame = (self.next_frame + self.frame_time).max(now);
        let played = (elapsed * speed.into() / 100).min(LONGEST_FRAME);
        self.owed += played.as_nanos() as u64 * u64::from(TICKS_PER_SECOND);
        let ticks = self.owed / NANOS_PER_SECOND;
        self.owed %= NANOS_PER_SECOND;
        self.lap.add(elapsed, ticks);
        ticks
    }

    /// How far the frame is from the last tick to the next, from 0 to 1.
    pub(crate) fn blend(&self) -> f32 {
        self.owed as f32 / NANOS_PER_SECOND as f32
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
fn a_stall_is_neither_made_up_nor_followed_by_a_burst_of_frames() {
    let start = Moment::now();
    let mut pace = Pace::new(50, start);
    let late = start + Duration::from_secs(3);
    assert_eq!(pace.begin_frame(late, 100), 7);
    pace.begin_frame(late, 100);
    assert_eq!(pace.next_frame - late, Duration::from_millis(20));
}

#[test]
fn at_half_speed_a_second_is_thirty_ticks() {
    let start = Moment::now();
    let mut pace = Pace::new(50, start);
    let ticks =
        (1..=50).map(|frame| pace.begin_frame(start + Duration::from_millis(20 * frame), 50));
    assert_eq!(ticks.sum::<u64>(), 30);
}

#[test]
fn a_minute_is_as_many_ticks_at_any_frame_rate() {
    for rate in [30, 60, 144] {
        let start = Moment::now();
        let mut pace = Pace::new(rate, start);
        let moments = (1..=60 * rate).map(|frame| start + Duration::from_secs(frame.into()) / rate);
        let ticks: u64 = moments.map(|now| pace.begin_frame(now, 100)).sum();
        assert_eq!(ticks, 3600, "at {rate} frames a second");
    }
}
