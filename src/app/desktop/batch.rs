//! What the window is opened for when it is not for playing: screenshots, or timing frames.

use std::time::Duration;

use ggez::graphics::GraphicsContext;
use serde_json::{Value, json};

use super::display::Display;
use super::screenshots::Screenshots;
use crate::app::cli::{self, Failure};
use crate::game::ScreenStack;
use crate::platform::clock::Moment;

pub(super) enum BatchJob {
    Screenshots(Screenshots),
    /// Draw this many frames of one tick each, noting how long each took.
    Time {
        frames: usize,
        taken: Vec<Timing>,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Timing {
    whole: Duration,
    /// The tick and the painting: all that comes before the GPU.
    processor: Duration,
}

impl BatchJob {
    /// Draws one frame, and says whether the job is done.
    pub(super) fn frame(
        &mut self,
        screens: &mut ScreenStack,
        display: &mut Display,
        gfx: &mut GraphicsContext,
    ) -> Result<bool, Failure> {
        match self {
            Self::Screenshots(shots) => {
                display.show(gfx, screens, 1.0)?;
                shots.save(&Display::read_back(gfx)?, screens)?;
                return Ok(shots.is_done());
            }
            Self::Time { frames, taken } => {
                let start = Moment::now();
                screens.tick();
                let painted = display.show(gfx, screens, 1.0)?;
                taken.push(Timing { whole: start.elapsed(), processor: painted - start });
                if taken.len() < *frames {
                    return Ok(false);
                }
                cli::print_json(&summary(taken))?;
            }
        }
        Ok(true)
    }
}

/// `taken` is not empty.
fn summary(taken: &[Timing]) -> Value {
    let ranks = |part: fn(&Timing) -> Duration| {
        let mut times: Vec<_> = taken.iter().map(part).collect();
        times.sort();
        [50, 99].map(|percent| times[(times.len() - 1) * percent / 100].as_micros() as f64 / 1e3)
    };
    let whole = ranks(|it| it.whole);
    let processor = ranks(|it| it.processor);
    json!({
        "medianMs": whole[0], "p99Ms": whole[1],
        "processorMedianMs": processor[0], "processorP99Ms": processor[1],
    })
}

#[test]
fn frame_times_are_summed_up_by_rank() {
    let times = (0..=100).rev().map(Duration::from_millis);
    let taken = Vec::from_iter(times.map(|whole| Timing { whole, processor: whole / 2 }));
    let figures =
        json!({"medianMs": 50.0, "p99Ms": 99.0, "processorMedianMs": 25.0, "processorP99Ms": 49.5});
    assert_eq!(summary(&taken), figures);
}
