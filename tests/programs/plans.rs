//! Planned cities, as scripts see them.

use serde_json::{Value, json};

use crate::programs::bench::{Bench, rows};

const BAY: &str = "polterex-mapgen --plan coast --size 40 --length 56 --connections 3 --monuments 0,2 --depots 2 --seed 7";

#[test]
fn json_has_the_plan_the_wide_buildings_and_the_districts() {
    let city = Bench::new().record(BAY);
    assert_eq!(
        json!([city["plan"], city["size"], city["length"], city["connections"]]),
        json!(["coast", 40, 56, 3])
    );
    let (rows, buildings) = (rows(&city), city["buildings"].as_array().unwrap());
    for building in buildings {
        let [x, y, side] = ["x", "y", "side"].map(|key| building[key].as_u64().unwrap() as usize);
        let letter = building.get("monument").map_or(building["size"].to_string(), |_| "M".into());
        assert!(
            side > 1 && rows[y..y + side].iter().all(|row| row[x..x + side] == letter.repeat(side))
        );
    }
    assert_eq!(Vec::from_iter(buildings.iter().filter_map(|it| it.get("monument"))), [0, 2]);
    assert_eq!(rows.concat().replace(|it| "1234567#.~M".contains(it), ""), "FF");

    let districts: Vec<String> = serde_json::from_value(city["districts"].clone()).unwrap();
    assert!(districts.len() == 56 && districts.iter().all(|row| row.len() == 40));
    assert!("dosip.".chars().all(|letter| districts.concat().contains(letter)));
}

#[test]
fn a_printed_level_loads_gives_the_same_city_and_is_won() {
    let mut level: Value =
        serde_json::from_str(&Bench::new().run(&format!("{BAY} --as-level")).out).unwrap();
    level["id"] = 0.into();
    let bench = Bench::with_levels(&[level]);
    assert_eq!(bench.record("polterex-mapgen --data data --id 0"), bench.record(BAY));
    assert_eq!(bench.record("polterex-tune play --data data --id 0")["outcome"], "won");
}

#[test]
fn every_view_knows_a_plan_and_an_oblong_picture_can_be_played() {
    let bench = Bench::with_levels(&[
        json!({"id": 0, "type": 1, "style": 0, "map": "bay.png", "enemies": [0], "spawnRate": 9, "destructGoal": 100}),
    ]);
    for view in ["--stages", "--iso", "--sweep plan", "--sweep density", "--scale 1"] {
        bench.run(&format!("{BAY} {view} -o data/bay.png"));
        assert_eq!(bench.notes("data/bay.png")["monuments"], "0,2");
    }
    assert_eq!(bench.picture("data/bay.png").dimensions(), (40, 56));
    assert_eq!(bench.record("polterex-tune play --data data --id 0 --seed 1")["outcome"], "won");
}

#[test]
fn what_does_not_fit_is_bad_usage() {
    let bench = Bench::new();
    bench.fails(2, "polterex-mapgen --plan walled --size 20", "--size is 20, but must be from 24");
    bench.fails(2, "polterex-mapgen --plan town --monuments 99", "there is no monument 99");
    bench.fails(2, "polterex-mapgen --plan town --size 16 --landmarks 200", "sure to fit");
    bench.fails(2, "polterex-mapgen --monuments 1", "a grid city");
}

#[test]
fn four_bots_grow_and_pick_and_their_recording_verifies() {
    let mut level: Value =
        serde_json::from_str(&Bench::new().run(&format!("{BAY} --as-level")).out).unwrap();
    level["id"] = 0.into();
    let bench = Bench::with_levels(&[level]);
    let game = bench.record(
        "polterex-tune play --data data --id 0 --players 4 --monster 0,1,2,3 --invincible --mutations 6 --record four.replay",
    );
    assert_eq!(
        (game["forms"].as_array().unwrap().len(), &game["forms"][0]["tick"]),
        (3, &json!(0))
    );
    assert!(!game["picks"].as_array().unwrap().is_empty());
    assert!(
        bench.run("polterex-tune replay four.replay").out.contains(game["hash"].as_str().unwrap())
    );
}
