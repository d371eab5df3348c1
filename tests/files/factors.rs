//! A number in a level's `rules` may be a factor of the one in `rules.json`.

use polterex::internal::content::{Content, Level, LevelId, Tuning};
use polterex::internal::modes::{Mode, Run};
use polterex::internal::sim::Setup;
use serde_json::{Value, json};

use crate::files::folder::{Folder, fixture, level_adding};

fn pack(rules: Value, levels: Value) -> Folder {
    Folder::empty()
        .with("pack.json", r#"{"id": "mine"}"#)
        .with("rules.json", rules.to_string())
        .with("levels.json", json!({"levels": levels}).to_string())
}

fn tuning(content: &Content, level: &Level) -> Tuning {
    Setup::for_level(content, level, 1).tuning
}

/// Of each level, and then of an endless city.
fn drains(content: &Content) -> Vec<f32> {
    let endless = Mode::Endless(Run::default()).level(content, 1);
    let levels = content.levels.values().chain([&endless]);
    levels.map(|level| tuning(content, level).monsters[0].stats.drain).collect()
}

#[test]
fn a_factor_multiplies_any_number_and_a_plain_number_sets_it() {
    let usual = json!({
        "monster": {"drain": 3, "speed": 4}, "medals": {"combo": 15},
        "army": {"damage": null}, "lots": {"hits": [2, 3, 5, 7]},
    });
    let own = json!({
        "monster": {"drain": {"times": 1.667}, "speed": 2}, "medals": {"combo": {"times": 0.5}},
        "army": {"damage": {"times": 2}}, "lots": {"hits": [1, {"times": 2}, 8, 9]},
    });
    let content = pack(usual, json!([{"id": 0, "rules": own}])).content();
    let Tuning { monsters, rules, .. } = tuning(&content, &content.levels[&LevelId(0)]);
    assert_eq!((monsters[0].stats.drain, monsters[0].stats.speed), (5.0, 2.0));
    assert_eq!((rules.medals.combo, rules.army.damage), (8, Some(2.0)));
    assert_eq!(rules.lots.hits, [1, 6, 8, 9]);
}

#[test]
fn a_wrong_factor_is_one_error() {
    let drain =
        |drain: &str| level_adding(&format!(r#""rules": {{"monster": {{"drain": {drain}}}}}"#));
    drain(r#"{"time": 2}"#).fails(1, &["did you mean `times`?"]);
    drain(r#"{"times": -1}"#).fails(1, &["`times` is -1"]);
    drain(r#"{"times": 400}"#).fails(1, &["400 times 5 is 2000", "from 0 to 1000"]);
    drain("{}").fails(1, &["`times` is missing"]);
    let emptied = json!([{"id": 0, "rules": {"monster": {"drain": {"times": null}}}}]);
    pack(json!({}), emptied).fails(1, &["`times` is missing"]);
    pack(json!({"monster": {"drain": {"times": 2}}}), json!([])).fails(1, &["`drain` is a record"]);
}

#[test]
fn a_mods_drain_reaches_every_level_that_has_one_and_the_modes() {
    let under =
        |drain: u32| drains(&pack(json!({"monster": {"drain": drain}}), json!([])).content());
    for (low, high) in under(1).into_iter().zip(under(2)) {
        assert!((high - 2.0 * low).abs() < 0.02, "{low} and {high}");
    }
    assert!(under(1000).into_iter().all(|drain| drain <= 1000.0));
}

#[test]
fn a_campaign_of_version_1_keeps_its_drain() {
    let levels = std::fs::read_to_string(fixture("init-1/levels.json")).unwrap();
    let content = Folder::empty().with("levels.json", &levels).content();
    assert!(drains(&content).into_iter().all(|drain| drain == 5.0));

    let renewed = levels.replacen('{', r#"{"version": 2, "#, 1);
    let content = Folder::empty().with("levels.json", renewed).content();
    assert_eq!(content.tuning, Folder::empty().content().tuning);
}
