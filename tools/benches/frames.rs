//! A whole frame of the real game at 1280 by 720, against an empty ggez frame of that size.
//!
//! A process can open only one window, so each measurement is a process of its own.

use std::process::Command;

use ggez::ContextBuilder;
use ggez::conf::{WindowMode, WindowSetup};
use ggez::graphics::{Canvas, Color};

use crate::report::{medians, millis, percentile, row, stress_levels};

/// The argument that makes this program the baseline.
pub const EMPTY: &str = "empty-window";
const FRAMES: usize = 300;

pub fn run() {
    let [busy, huge, empty] = medians(|| {
        let this_program = std::env::current_exe().expect("the program has a path");
        [game(2), game(0), median_millis(Command::new(this_program).arg(EMPTY))]
    });
    row("frame of stress level 2, mid-rampage", busy, empty, 2.5);
    row("frame of stress level 0 against level 2", huge, busy, 1.25);
}

pub fn time_empty_window() {
    let window = ContextBuilder::new("empty", "")
        .with_conf_file(false)
        .window_setup(WindowSetup::default().vsync(false));
    let (mut context, _events) = window
        .window_mode(WindowMode::default().dimensions(1280.0, 720.0))
        .build()
        .expect("a window opens");
    let gfx = &mut context.gfx;
    let mut frame = || {
        gfx.begin_frame()?;
        Canvas::from_frame(gfx, Color::BLACK).finish(gfx)?;
        gfx.end_frame()
    };
    let mut times: [f64; FRAMES] =
        std::array::from_fn(|_| millis(|| frame().expect("a frame is drawn")));
    println!("{}", serde_json::json!({"medianMs": percentile(&mut times, 50)}));
}

fn game(id: u32) -> f64 {
    let profile = tempfile::tempdir().expect("a temporary profile");
    let mut game = Command::new(env!("CARGO_BIN_EXE_polterex"));
    game.arg("--data").arg(stress_levels()).arg("--profile").arg(profile.path());
    game.args([
        "--id",
        &id.to_string(),
        "--seed",
        "1",
        "--window",
        "1280x720",
        "--mute",
        "--autoplay",
        "--invincible",
    ]);
    median_millis(game.args(["--after", "900", "--frames", &FRAMES.to_string()]))
}

fn median_millis(command: &mut Command) -> f64 {
    let output = command.output().expect("the program starts");
    let figures: Option<serde_json::Value> = serde_json::from_slice(&output.stdout).ok();
    let median = figures.and_then(|figures| figures["medianMs"].as_f64());
    median.unwrap_or_else(|| {
        panic!("no frames were timed: {}", String::from_utf8_lossy(&output.stderr))
    })
}
