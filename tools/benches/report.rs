//! Timing, and the table of results.

use std::path::PathBuf;
use std::time::Instant;

/// Work and baseline take turns this many times, and the median of each counts.
const ROUNDS: usize = 5;

pub fn stress_levels() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/stress")
}

pub fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn percentile(figures: &mut [f64], percent: usize) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[(figures.len() - 1) * percent / 100]
}

/// The median of each figure that a round gives.
pub fn medians<const N: usize>(mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let rounds: [[f64; N]; ROUNDS] = std::array::from_fn(|_| round());
    std::array::from_fn(|figure| percentile(&mut rounds.map(|round| round[figure]), 50))
}

pub fn heading() {
    println!(
        "{:<46} {:>10} {:>12} {:>7} {:>8}",
        "", "work, ms", "baseline, ms", "ratio", "at most"
    );
}

pub fn row(name: &str, work: f64, baseline: f64, most: f64) {
    let verdict = if work / baseline <= most { "" } else { "  missed" };
    println!(
        "{name:<46} {work:>10.3} {baseline:>12.3} {:>7.2} {most:>8.2}{verdict}",
        work / baseline
    );
}
