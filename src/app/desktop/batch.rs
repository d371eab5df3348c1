//! What the window is opened for when it is not for playing: a screenshot, or timing frames.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ggez::graphics::GraphicsContext;
use serde_json::{Value, json};

use super::display::Display;
use crate::app::cli::{self, Failure};
use crate::game::ScreenStack;

pub(crate) enum BatchJob {
    Screenshot(PathBuf),
    /// Draw this many frames of one tick each, noting how long each took.
    Time {
        frames: usize,
        taken: Vec<Duration>,
    },
}

impl BatchJob {
    /// Draws one frame, and says whether the job is done.
    pub(crate) fn frame(
        &mut self,
        screens: &mut ScreenStack,
        display: &mut Display,
        gfx: &mut GraphicsContext,
    ) -> Result<bool, Failure> {
        match self {
            Self::Screenshot(path) => {
                display.show(gfx, screens, 1.0)?;
                cli::save_picture(&Display::read_back(gfx)?, &[], path)?;
            }
            Self::Time { frames, taken } => {
                let start = Instant::now();
                screens.tick();
                display.show(gfx, screens, 1.0)?;
                taken.push(start.elapsed());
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
fn summary(taken: &mut [Duration]) -> Value {
    taken.sort();
    let millis = |percent: usize| taken[(taken.len() - 1) * percent / 100].as_micros() as f64 / 1e3;
    json!({"medianMs": millis(50), "p99Ms": millis(99)})
}

#[test]
fn frame_times_are_summed_up_by_rank() {
    let mut taken: Vec<Duration> = (0..=100).rev().map(Duration::from_millis).collect();
    assert_eq!(summary(&mut taken), json!({"medianMs": 50.0, "p99Ms": 99.0}));
}
