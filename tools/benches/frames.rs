//! A whole frame of the real game at 1280 by 720, against an empty ggez frame of that size.
//!
//! A process can open only one window, so each measurement is a process of its own.

use std::path::Path;
use std::process::Command;

use ggez::ContextBuilder;
use ggez::conf::{WindowMode, WindowSetup};
use ggez::graphics::{Canvas, Color};

use crate::report::{medians, millis, percentile, row, stress_levels};

/// The argument that makes this program the baseline.
pub const EMPTY: &str = "empty-window";
const FRAMES: usize = 300;

/// Stress levels.
const HUGE: u32 = 0;
const BUSY: u32 = 2;
const TITAN: u32 = 4;
const CROWD: u32 = 7;

pub fn run() {
    let [busy, huge, titan, crowd, empty] = medians(|| {
        let this_program = std::env::current_exe().expect("the program has a path");
        let [busy, huge, titan, crowd] = [BUSY, HUGE, TITAN, CROWD]
            .map(|id| figures(&mut game(id, "1280x720"), ["medianMs"])[0]);
        [busy, huge, titan, crowd, figures(Command::new(this_program).arg(EMPTY), ["medianMs"])[0]]
    });
    row("frame of stress level 2, mid-rampage", busy, empty, 2.0);
    row("frame of stress level 0 against level 2", huge, busy, 1.25);
    row("frame of a titan in a burning city", titan, empty, 3.0);
    row("frame of 20,000 people in a city of size 8", crowd, empty, 3.0);
    let [usual, slowest] =
        medians(|| figures(&mut game(TITAN, "1920x1080"), ["processorMedianMs", "processorP99Ms"]));
    println!(
        "  the titan's at 1920 by 1080, before the GPU: {usual:.1} ms, and {slowest:.1} at the 99th percentile"
    );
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

fn game(id: u32, window: &str) -> Command {
    // By then the titan has grown, and the fires have spread.
    let after = if id == TITAN { 1800 } else { 900 };
    let mut game = Command::new(env!("CARGO_BIN_EXE_polterex"));
    game.arg("--data").arg(stress_levels());
    game.arg("--profile").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench-profile"));
    game.args(["--seed", "1", "--window", window, "--mute", "--autoplay", "--invincible"]);
    game.args([format!("--id={id}"), format!("--after={after}"), format!("--frames={FRAMES}")]);
    game
}

fn figures<const N: usize>(command: &mut Command, keys: [&str; N]) -> [f64; N] {
    let output = command.output().expect("the program starts");
    let figures: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    keys.map(|key| {
        figures[key].as_f64().unwrap_or_else(|| {
            panic!("no frames were timed: {}", String::from_utf8_lossy(&output.stderr))
        })
    })
}
