//! `polterex-tune solve`, and what `check` says of a job.

use serde_json::{Value, json};

use crate::programs::bench::Bench;

/// Two towers that one bite fells, and a house that needs its own.
const MAP: &str = "::::::::\n:7:7::::\n::::::::\n::::::1:\n::::::::\n::::::::\n:@::::::\n########";

fn bench(fields: Value) -> Bench {
    let mut level = json!({"id": 0, "type": 12, "style": 0, "map": "a.txt", "enemies": []});
    level.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let bench = Bench::with_levels(&[level]);
    bench.write("data/a.txt", MAP);
    bench
}

#[test]
fn the_answer_is_recorded_and_bots_play_it_whatever_they_are_given() {
    let bench = bench(json!({"bites": 3}));
    let solved = bench.record("polterex-tune solve --data data --id 0 --record a.replay");
    assert_eq!((&solved["solvable"], &solved["par"]), (&json!(true), &json!(2)));
    assert!(bench.run("polterex-tune replay a.replay").out.contains("won"));

    let play = |flags: &str| {
        bench.record(&format!("polterex-tune play --data data --id 0 --seed 1 {flags}"))
    };
    let plain = play("--upgrades none");
    let laden = play("--bot novice --upgrades all --monster 2 --mutations 0,1 --players 3");
    assert_eq!((&laden["grade"], &laden["hash"]), (&json!("S"), &plain["hash"]));
    assert_eq!(play("--bot idle --max-ticks 600")["outcome"], "timeout");
}

#[test]
fn a_job_with_too_few_bites_is_unsolvable_and_check_says_how_many_it_takes() {
    let bench = bench(json!({"bites": 1}));
    let solved = bench.record("polterex-tune solve --data data --id 0");
    assert_eq!((&solved["solvable"], &solved["par"]), (&json!(false), &Value::Null));
    let checked = bench.run("polterex-tune check --data data");
    assert!(checked.err.contains("cannot be done in 1 bite: it takes 2"), "{}", checked.err);
}

#[test]
fn what_is_no_job_or_too_large_is_refused() {
    Bench::new().fails(1, "polterex-tune solve --id 1", "is of type 1");
    let bench = bench(json!({"bites": 3}));
    bench.write("data/a.txt", format!("{}############", "111111111111\n".repeat(11)));
    bench.fails(1, "polterex-tune solve --data data --id 0", "132 buildings, and the limit is 128");
}

#[test]
fn check_warns_of_what_a_job_leaves_out() {
    let bench = bench(json!({"bites": 3, "enemies": [0], "spawnRate": 5}));
    assert!(bench.run("polterex-tune check --data data").err.contains("a job has no army"));
}
