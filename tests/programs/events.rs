//! The level in `docs/events.md`, played as it is written.

use serde_json::Value;

use crate::programs::bench::Bench;

#[test]
fn the_manuals_level_goes_through_its_events_and_its_recording_verifies() {
    let written = include_str!("../../docs/events.md").split("```").nth(1).unwrap();
    let level: Value = serde_json::from_str(written.trim_start_matches("json")).unwrap();
    let bench = Bench::with_levels(std::slice::from_ref(&level));
    assert_eq!(bench.run("polterex-tune check --data data").err, "");

    let game = bench.record("polterex-tune play --data data --id 0 --seed 1 --record run");
    let events = Vec::from_iter(game["events"].as_array().unwrap().iter().map(|it| &it["event"]));
    assert_eq!((&game["outcome"], &game["events"][0]["tick"]), (&"won".into(), &600.into()));
    assert_eq!(events, [0, 1, 2, 3]);
    assert!(bench.run("polterex-tune replay run").out.contains(game["hash"].as_str().unwrap()));

    let mut printed: Value =
        serde_json::from_str(&bench.run("polterex-mapgen --data data --id 0 --as-level").out)
            .unwrap();
    printed["destructGoal"] = level["destructGoal"].clone();
    let again =
        Bench::with_levels(&[printed]).record("polterex-tune play --data data --id 0 --seed 1");
    assert_eq!(again["hash"], game["hash"]);
}
