//! What the window is opened for when it is not for playing: a screenshot, or timing frames.

use std::time::Duration;

use ggez::graphics::GraphicsContext;
use serde_json::{Value, json};

use super::args::Args;
use super::display::Display;
use crate::app::cli::{self, Failure};
use crate::files::output::Destination;
use crate::game::ScreenStack;
use crate::platform::clock::Moment;

pub(super) enum BatchJob {
    Screenshot(Destination),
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
            Self::Screenshot(file) => {
                display.show(gfx, screens, 1.0)?;
                cli::save_picture(&Display::read_back(gfx)?, &[], file)?;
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

/// The file that `--screenshot` names, if it may be written.
pub(super) fn screenshot_file(args: &Args) -> Result<Option<Destination>, Failure> {
    let Some(path) = &args.screenshot else { return Ok(None) };
    let mut outputs = args.force.outputs();
    let launch = args.launch();
    if launch.storage.exists(path) {
        outputs.spare(args.replay.iter().chain(&args.osm));
        let mut data = launch.source().paths();
        data.extend(args.edit.iter().filter(|dir| launch.storage.has_folder(dir)).cloned());
        // What is wrong with the data is reported by the load that the game plays with.
        if cli::spare_data(&data, &mut outputs).is_err() {
            // A pack that cannot be opened is left out, and the others are still read.
            for pack in data.chunks(1) {
                cli::spare_data(pack, &mut outputs).ok();
            }
        }
    }
    cli::picture_file(path, &outputs).map(Some)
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
