//! The benchmarks. Each times a piece of work against a plain baseline in the same run, so that
//! its ratio means the same on any machine. `tools/bench` runs them; arguments pick some by name.

mod balance;
mod contests;
mod frames;
mod generator;
#[path = "../../tests/shared/network.rs"]
mod network;
mod online;
mod painting;
mod portrait;
mod puzzles;
mod report;
mod strokes;
mod ticks;

const BENCHMARKS: [(&str, fn()); 11] = [
    ("ticks", ticks::run),
    ("armies", ticks::run_armies),
    ("painting", painting::run),
    ("portrait", portrait::run),
    ("generator", generator::run),
    ("balance", balance::run),
    ("puzzles", puzzles::run),
    ("contests", contests::run),
    ("online", online::run),
    ("strokes", strokes::run),
    ("frames", frames::run),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    if wanted == [frames::EMPTY] {
        return frames::time_empty_window();
    }
    report::heading();
    for (_, run) in BENCHMARKS
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        run();
    }
}
