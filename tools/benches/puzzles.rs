//! The largest puzzle of each bonus game, against a small city.

use polterex::internal::content::{Blueprint, CitySource, Dials, Features};
use polterex::internal::load::builtin;
use polterex::internal::mapgen::generate;
use polterex::internal::puzzles::{Hexword, Skyline, Sleepwalker, stage};

use crate::report::{millis, percentile, row};

pub fn run() {
    let content = builtin();
    let stages = &content.puzzles;
    let dials = Dials::new(128, 5, 5, 4).expect("legal dials");
    let source = CitySource::Generated(Blueprint::new(dials, Features::default()));
    let city = median(|seed| drop(generate(&source, seed)));
    let games: [(&str, &dyn Fn(u64)); 3] = [
        ("a Skyline", &|seed| drop(Skyline::new(stage(&stages.skyline, usize::MAX), seed))),
        ("a Hexword", &|seed| drop(Hexword::new(&content.words, 7, seed))),
        ("a Sleepwalker", &|seed| {
            drop(Sleepwalker::new(stage(&stages.sleepwalker, usize::MAX), seed).solution())
        }),
    ];
    for (name, make) in games {
        row(name, median(make), city, 5.0);
    }
}

/// In milliseconds, of a thousand seeds.
fn median(make: impl Fn(u64)) -> f64 {
    let mut times: Vec<f64> = (0..1000).map(|seed| millis(|| make(seed))).collect();
    percentile(&mut times, 50)
}
