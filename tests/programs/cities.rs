//! `polterex-mapgen` as text: `--json` and `--as-level`.

use polterex::Data;
use polterex::internal::content::GoalType;
use polterex::internal::load::builtin;
use serde_json::{Value, json};

use crate::programs::bench::{Bench, level, rows};

fn dials(city: &Value) -> Value {
    json!([city["size"], city["density"], city["level"], city["connections"]])
}

#[test]
fn json_describes_the_city_and_writes_no_picture() {
    let bench = Bench::new();
    let city =
        bench.record("polterex-mapgen --size 50 --density 3 --level 8 --connections 6 --seed 7");
    assert_eq!((&city["seed"], dials(&city)), (&json!(7), json!([50, 3, 8, 6])));
    assert!(city["destruction"].as_u64().unwrap() > 0);
    assert!(!bench.path("city.png").exists());

    let rows = rows(&city);
    assert!(rows.len() == 50 && rows.iter().all(|row| row.len() == 50));
    let is_road = |&[x, y]: &[usize; 2]| rows[y].as_bytes()[x] == b'#';
    assert!(is_road(&serde_json::from_value(city["start"].clone()).unwrap()));
    let mut exits: Vec<[usize; 2]> = serde_json::from_value(city["exits"].clone()).unwrap();
    exits.sort_unstable();
    let tiles = (0..50).flat_map(|x| (0..50).map(move |y| [x, y]));
    let edge = tiles.filter(|tile| tile.contains(&0) || tile.contains(&49));
    assert_eq!((exits.len(), exits), (6, edge.filter(is_road).collect()));
}

#[test]
fn seeds_run_up_to_but_not_including_the_last() {
    let bench = Bench::new();
    let alone = |seed: u64| bench.record(&format!("polterex-mapgen --size 12 --seed {seed}"));
    for first in [3, u64::MAX - 2] {
        let line = format!("polterex-mapgen --size 12 --seeds {first}..{}", first + 2);
        assert_eq!(bench.records(&line), [alone(first), alone(first + 1)]);
    }
}

#[test]
fn a_dial_given_with_an_id_overrides_only_itself() {
    let city = Bench::new().record("polterex-mapgen --data data --id 4 --density 9");
    assert_eq!(dials(&city), json!([20, 9, 2, 2]));
}

#[test]
fn another_style_keeps_the_levels_special_buildings() {
    let bench = Bench::with_levels(&[level(json!({"size": 40, "radars": 3}))]);
    let city = bench.record("polterex-mapgen --data data --id 0 --style 1 --seed 7");
    assert_eq!(rows(&city).concat().matches('R').count(), 3);
}

#[test]
fn a_sweep_turns_one_dial_over_its_range_on_one_seed() {
    let cities = Bench::new().records("polterex-mapgen --data data --id 4 --sweep level");
    let expected: Vec<Value> = (1..=10).map(|level| json!([20, 1, level, 2])).collect();
    assert_eq!(cities.iter().map(dials).collect::<Vec<_>>(), expected);
    assert!(cities.iter().all(|city| city["seed"] == cities[0]["seed"]));
}

#[test]
fn the_flag_overrides_a_levels_own_seed() {
    let bench = Bench::with_levels(&[level(json!({"seed": 41}))]);
    let seed = |flags| bench.record(&format!("polterex-mapgen --data data --id 0 {flags}"));
    assert_eq!([&seed("")["seed"], &seed("--seed 5")["seed"]], [41, 5]);
}

#[test]
fn the_tool_and_the_library_make_the_same_city() {
    let bench = Bench::new();
    let data = Data::load(bench.path("data")).unwrap();
    for (id, seed) in data.level_ids().zip([0, 7, 1 << 32, u64::MAX, 99]) {
        let shown = bench.record(&format!("polterex-mapgen --data data --id {id} --seed {seed}"));
        let city = data.city(id, seed).unwrap();
        assert_eq!((rows(&shown), &shown["start"]), (city.rows(), &json!(city.start())));
    }
}

#[test]
fn as_level_pastes_checks_without_a_warning_and_is_the_city_previewed() {
    for flags in [
        "--size 30 --level 5",
        "--size 8 --density 10 --level 1 --connections 8",
        "--size 200 --level 10 --style 2",
        "--data data --id 4",
    ] {
        let (bench, line) = (Bench::new(), format!("polterex-mapgen {flags} --seed 7"));
        let record: Value =
            serde_json::from_str(&bench.run(&format!("{line} --as-level")).out).unwrap();
        let id = record["id"].clone();
        let pasted = Bench::with_levels(&[record]);
        assert_eq!(pasted.run("polterex-tune check --data data").err, "", "{flags}");
        let city = pasted.record(&format!("polterex-mapgen --data data --id {id}"));
        assert_eq!(city, bench.record(&line), "{flags}");
    }
}

#[test]
fn as_level_prints_every_key_of_each_type_of_goal_and_the_sky() {
    let content = builtin();
    for r#type in GoalType::all() {
        let mut levels = content.levels.values();
        let Some(level) = levels.find(|it| it.mission.goal.r#type == r#type) else { continue };
        // A drawn city has no dials, so its record names a map.
        let line = format!("polterex-mapgen --id {} --as-level -o city.tmx", level.id);
        let printed = Bench::new().run(&line);
        let record: Value = serde_json::from_str(&printed.out).unwrap();
        for key in r#type.keys {
            assert!(!record[key].is_null(), "level {} lacks `{key}`", level.id);
        }
        assert_eq!(record["sky"].is_null(), level.mission.sky.is_none(), "level {}", level.id);
    }
}
