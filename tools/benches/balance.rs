//! `polterex-tune balance` on two threads, against itself on one.

use std::process::Command;

use crate::report::{medians, millis, row};

const LEVELS: &str = "0,1,2,3,4";
const SEEDS: u32 = 60;

pub fn run() {
    let [two, one] = medians(|| [time(2), time(1)]);
    row("balance on two threads against one", two, one, 1.0 / 1.8);
    let games = f64::from(SEEDS) * LEVELS.split(',').count() as f64;
    println!("  {:.2} times as fast: {:.0} games a second", one / two, games * 1000.0 / two);
}

fn time(threads: u32) -> f64 {
    let mut tune = Command::new(env!("CARGO_BIN_EXE_polterex-tune"));
    tune.args([
        "balance",
        "--data",
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/classic"),
        "--id",
        LEVELS,
        "--seeds",
        &format!("0..{SEEDS}"),
        "--threads",
        &threads.to_string(),
    ]);
    millis(|| assert!(tune.output().expect("polterex-tune starts").status.success()))
}
