//! Every kind of town can be won, by the record that `--as-level` gives.

use std::sync::Arc;

use polterex::internal::content::{LevelId, TownId};
use polterex::internal::hometown::{Part, import};
use polterex::internal::load::{builtin, load};
use polterex::internal::modes::Mode;
use polterex::internal::sim::Setup;
use serde_json::{Value, json};

use crate::programs::bench::Bench;
use crate::survey::Survey;

fn grid(kind: &str, blocks: i32, side: f64) -> Survey {
    let mut survey = Survey::default();
    for line in (0..=blocks).map(|it| f64::from(it) * side) {
        let far = f64::from(blocks) * side;
        survey.way(kind, &[[0.0, line], [far, line]]);
        survey.way(kind, &[[line, 0.0], [line, far]]);
    }
    survey
}

fn scatter(
    mut survey: Survey,
    tags: &str,
    [columns, rows]: [i32; 2],
    gap: f64,
    side: f64,
) -> Survey {
    for index in 0..columns * rows {
        survey.square(
            tags,
            [index % columns, index / columns].map(|it| 14.0 + gap * f64::from(it)),
            side,
        );
    }
    survey
}

/// The record, which the folder `data` then holds.
fn as_level(survey: &Survey) -> (Bench, Value) {
    let bench = Bench::with_levels(&[]);
    bench.write("map.osm", survey.xml());
    let printed = bench.run("polterex-mapgen --osm map.osm --as-level -o data/town.tmx").out;
    let level: Value = serde_json::from_str(&printed).unwrap();
    bench.write("data/levels.json", json!({"levels": [level]}).to_string());
    (bench, level)
}

#[test]
fn the_expert_wins_eight_of_ten_and_the_casual_bot_five_in_two_to_five_minutes() {
    let mut village = Survey::default();
    village.way("highway=tertiary", &[[-50.0, 0.0], [1150.0, 0.0]]);
    let mut downtown =
        scatter(grid("highway=residential", 10, 108.0), "building=bungalow", [20, 20], 54.0, 11.0);
    for corner in [[444.0, 444.0], [552.0, 444.0], [444.0, 552.0], [552.0, 552.0]] {
        downtown.square("building=office|building:levels=8", corner, 84.0);
    }
    let towns = [
        ("a downtown in a suburb", downtown, false),
        (
            "half mapped",
            scatter(grid("highway=residential", 11, 108.0), "building=house", [12, 5], 36.0, 11.0),
            true,
        ),
        (
            "thin",
            scatter(grid("highway=residential", 8, 144.0), "building=house", [24, 24], 48.0, 11.0),
            true,
        ),
        (
            "campus",
            scatter(grid("highway=service", 7, 156.0), "building=university", [7, 7], 156.0, 70.0),
            true,
        ),
        (
            "on foot",
            scatter(grid("highway=footway", 9, 96.0), "building=yes", [27, 27], 32.0, 24.0),
            true,
        ),
        ("one road", scatter(village, "building=house", [40, 1], 28.0, 11.0), false),
    ];
    for (name, survey, holds_enough) in towns {
        let (bench, _) = as_level(&survey);
        for line in
            bench.records("polterex-tune balance --data data --bot casual,expert --seeds 0..10")
        {
            let is_casual = line["bot"] == "casual";
            assert!(
                line["wins"].as_u64().unwrap() >= if is_casual { 5 } else { 8 },
                "{name}: {line}"
            );
            let seconds = line["medianSeconds"].as_f64().unwrap();
            assert!(
                seconds <= 300.0 && (seconds >= 120.0 || !holds_enough || !is_casual),
                "{name}: {seconds}"
            );
        }
    }
}

#[test]
fn the_record_plays_as_your_town_does() {
    let (bench, level) = as_level(&Survey::town(10.0));
    let tuned = load([bench.path("data")]).unwrap().content;
    let record =
        Setup::for_level(&tuned, &tuned.levels[&LevelId(level["id"].as_u64().unwrap() as u32)], 3);
    let mut content = builtin();
    let city =
        import(&bench.path("map.osm"), Part::default(), &content.tuning, &|_| {}).unwrap().city;
    let id = TownId::of(&city);
    content.hometowns.insert(id, Arc::new(city));
    let own = Setup::for_level(&content, &Mode::Town(id).level(&content, 3), 3);
    assert_eq!(own.mission, record.mission);
    assert!(own == record);
}
