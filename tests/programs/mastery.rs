//! Tricks, grades and the ace, as `polterex-tune` reports them.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::programs::bench::Bench;

/// Levels of the meter from every world.
const SAMPLE: &str = "--id 1,10,21,31,40 --seeds 0..4";

fn sum(object: &Value) -> f64 {
    object.as_object().unwrap().values().map(|it| it.as_f64().unwrap()).sum()
}

#[test]
fn a_game_reports_its_grade_its_progress_and_where_its_energy_went() {
    let bench = Bench::new();
    let won = bench.record("polterex-tune play --id 1 --seed 1 --bot ace");
    let progress: Vec<f64> = serde_json::from_value(won["progress"].clone()).unwrap();
    assert_eq!(progress.len() as u64, won["ticks"].as_u64().unwrap() / 300);
    assert!(progress.is_sorted() && (20.0..=100.0).contains(progress.last().unwrap()), "{won}");
    assert!("SABCD".contains(won["grade"].as_str().unwrap()) && sum(&won["tricks"]) > 0.0);

    let lost = bench.record("polterex-tune play --id 1 --seed 1 --bot idle --upgrades none");
    assert!(lost["grade"].is_null() && sum(&lost["tricks"]) == 0.0);
    assert!((sum(&lost["hurtBy"]) - 100.0).abs() < 0.5, "{lost}");
}

#[test]
fn there_is_much_to_learn_between_the_casual_bot_and_the_ace() {
    let bench = Bench::new();
    let [casual, expert, ace] = ["casual", "expert", "ace"]
        .map(|bot| bench.records(&format!("polterex-tune balance {SAMPLE} --bot {bot}")));
    let ratios = ace.iter().zip(&expert).map(|(ace, expert)| {
        ace["medianScore"].as_f64().unwrap() / expert["medianScore"].as_f64().unwrap()
    });
    let mut ratios: Vec<_> = ratios.collect();
    ratios.sort_by(f64::total_cmp);
    assert!(ratios[ratios.len() / 2] >= 2.0, "{ratios:?}");

    let best = |levels: &[Value]| levels.iter().filter_map(|it| it["grades"]["S"].as_u64()).sum();
    let [casual_best, ace_best]: [u64; 2] = [best(&casual), best(&ace)];
    assert!(casual_best <= 2 && ace_best > 10, "{casual_best} and {ace_best} of 20");
    let tricks: BTreeSet<_> =
        ace.iter().flat_map(|it| it["tricks"].as_object().unwrap().keys()).collect();
    assert!(tricks.len() >= 12, "{tricks:?}");
}
