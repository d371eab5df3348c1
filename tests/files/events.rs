//! A level's `events`, `challenge` and `rules`, and the warnings about goals that look sound and are not.

use polterex::internal::content::{CitySource, Level, LevelId};
use polterex::internal::sim::Setup;
use serde_json::json;

use crate::files::folder::{Folder, level_adding};

fn event(when: &str, act: &str) -> Folder {
    level_adding(&format!(r#""events": [{{"when": {{{when}}}, "do": [{{{act}}}]}}]"#))
}

const NOW: &str = r#""seconds": 0"#;
const BOO: &str = r#""say": "Boo.""#;

#[test]
fn what_an_event_names_must_be_there() {
    event(NOW, r#""spawn": 99"#).fails(1, &["there is no enemy 99"]);
    event(r#""wrecked": 99"#, BOO).fails(1, &["there is no enemy 99"]);
    event(NOW, r#""spawn": 20"#).fails(1, &["can only come in a convoy"]);
    event(NOW, r#""enemies": [5]"#).fails(1, &["sails, but no water"]);
    event(r#""enters": "center""#, BOO)
        .fails(1, &["no place called center", "did you mean `centre`?"]);
    event(NOW, r#""fire": 1, "at": "downtown""#).fails(1, &["has no districts"]);
    event(r#""after": 0"#, BOO).fails(1, &["no event before this"]);
}

#[test]
fn an_event_must_ask_and_do_something() {
    event("", BOO).fails(1, &["the condition is empty"]);
    event(NOW, "").fails(1, &["the action is empty"]);
    event(NOW, r#""say": "Boo.", "count": 3"#).fails(1, &["`count` means nothing without `spawn`"]);
    event(r#""secnods": 3"#, BOO).fails(1, &["did you mean `seconds`?"]);
    level_adding(r#""challenge": {"name": "A", "text": "B"}"#).fails(1, &["asks for nothing"]);
    event(r#""form": "titan""#, BOO).warns(&["does not become a titan"]);
    event(r#""fell": "landmark""#, BOO).warns(&["the city has no landmark"]);
}

#[test]
fn only_a_building_or_an_enemy_falls_by_something_or_in_a_place() {
    event(r#""did": "roar", "by": "car""#, BOO).fails(1, &["`by` means nothing without `fell`"]);
    event(r#""fell": "car", "in": "start""#, BOO).fails(1, &["only for buildings and enemies"]);
    event(r#""fell": "building", "in": "strat""#, BOO).fails(1, &["did you mean `start`?"]);
}

#[test]
fn an_event_that_can_be_prevented_does_not_lose_every_game() {
    let doom = |unless: &str| {
        let event = format!(r#""when": {{"seconds": 2}}, {unless} "do": [{{"outcome": "lost"}}]"#);
        level_adding(&format!(r#""events": [{{{event}}}]"#))
    };
    doom("").warns(&["this event loses it first"]);
    assert_eq!(doom(r#""unless": {"fell": "building"},"#).load().unwrap().warnings.warnings(), 0);
    doom(r#""unless": {"after": 0},"#).fails(1, &["`unless` cannot have `after`"]);
}

#[test]
fn a_new_goal_is_checked_as_a_levels_is() {
    event(NOW, r#""goal": {"type": 2, "destructGoal": 50}"#).fails(1, &["`timeLimit` is missing"]);
    event(NOW, r#""goal": {"type": 4}"#).fails(1, &["needs a landmark"]);
    event(NOW, r#""goal": {"type": 1, "destructGoal": 999999}"#).fails(1, &["sure to hold"]);
}

#[test]
fn a_levels_rules_change_only_what_they_give_and_only_there() {
    let content =
        level_adding(r#""rules": {"monster": {"drain": 3}, "medals": {"combo": 7}}"#).content();
    let [own, other] =
        [0, 1].map(|id| Setup::for_level(&content, &content.levels[&LevelId(id)], 1).tuning);
    let mut expected = content.tuning.clone();
    expected.rules.medals.combo = 7;
    expected.monsters.iter_mut().for_each(|kind| kind.stats.drain = 3.0);
    assert!(own == expected && other == content.tuning);

    level_adding(r#""rules": {"monster": {"drian": 3}}"#).fails(1, &["did you mean `drain`?"]);
    level_adding(r#""rules": {"monster": {"speed": -1}}"#).fails(1, &["`speed` is -1"]);
    level_adding(r#""rules": {"roar": {"startCharges": 5}}"#).fails(1, &["`charges` is only"]);
}

#[test]
fn only_an_army_needs_a_spawn_rate() {
    let without = |enemies: &str| {
        let level = format!(
            r#"{{"id": 0, "type": 1, "style": 0, "size": 16, "density": 1, "level": 1, "connections": 1, "enemies": {enemies}, "destructGoal": 9}}"#
        );
        Folder::empty().with("levels.json", format!(r#"{{"levels": [{level}]}}"#))
    };
    assert!(without("[]").load().is_ok());
    without("[0]").fails(1, &["`spawnRate` is missing"]);
}

#[test]
fn boats_with_no_water_trucks_from_barracks_and_an_impossible_clock_are_warned_of() {
    let with = |fields: &str| Folder::full().editing("levels.json", r#""type":1"#, fields);
    let boss = with(r#""type": 6, "target": 31, "towers": 3"#);
    boss.editing("enemies.json", r#""calls": 1"#, r#""calls": 5"#)
        .warns(&["summons the gunboat", "no water"]);

    let convoy = || {
        with(r#""type": 5, "target": 20, "trucks": 3, "truckGap": 9, "barracks": 2"#).editing(
            "levels.json",
            r#""connections":1"#,
            r#""connections":2"#,
        )
    };
    assert!(convoy().load().unwrap().warnings.is_empty());
    convoy()
        .editing("enemies.json", r#""look": "truck""#, r#""look": "truck", "sentBy": "barracks""#)
        .warns(&["sent out by each barracks"]);

    let level = r#""type": 2, "style": 0, "size": 100, "density": 1, "level": 1, "connections": 1, "enemies": [], "destructGoal": 10000, "timeLimit": 1"#;
    Folder::empty()
        .with("levels.json", format!(r#"{{"levels": [{{"id": 0, {level}}}]}}"#))
        .warns(&["10000 destruction in 1 s"]);
}

#[test]
fn a_mod_can_give_any_built_in_level_another_city_without_knowing_its_areas() {
    let content = polterex::internal::load::builtin();
    let drawn = content.levels.values().filter(|it| matches!(it.city, CitySource::Drawn(_)));
    let patch = |level: &Level| {
        json!({"id": level.id, "map": null, "type": 1, "destructGoal": 50, "growth": [], "enemies": [],
            "size": 40, "density": 3, "level": 3, "connections": 2})
    };
    let patches: Vec<_> = drawn.filter(|it| !it.mission.events.is_empty()).map(patch).collect();
    let folder = Folder::empty()
        .with("pack.json", r#"{"id": "mine"}"#)
        .with("levels.json", json!({"levels": patches}).to_string());
    let modded = folder.load().unwrap().content;
    assert!(matches!(modded.levels[&LevelId(0)].city, CitySource::Generated(_)));
}
