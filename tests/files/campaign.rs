//! What the built-in levels promise, and what they keep from the first release.

use std::collections::BTreeSet;

use polterex::internal::content::{GoalType, Level};
use polterex::internal::load::builtin;
use serde_json::Value;

const IDEAS: &str = include_str!("../../docs/campaign.md");

fn records(text: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(text).unwrap()["levels"].as_array().unwrap().clone()
}

#[test]
fn the_first_five_keep_their_ten_base_fields() {
    let released = records(include_str!("../fixtures/init-1/levels.json"));
    let keys = "id type style size density level connections enemies spawnRate destructGoal";
    for (was, is) in released.iter().zip(records(include_str!("../../data/levels.json"))).take(5) {
        keys.split(' ').for_each(|key| assert_eq!(was[key], is[key], "{key}"));
    }
}

#[test]
fn every_level_has_an_idea_a_story_and_a_challenge_and_most_grow_and_turn() {
    let content = builtin();
    for level in content.levels.values() {
        assert!(IDEAS.contains(&format!("| {} | {} |", level.id, level.title(&content.text))));
        assert!(level.mission.story.is_some() && level.mission.challenge.is_some());
    }
    let count = |is_so: fn(&Level) -> bool| content.levels.values().filter(|it| is_so(it)).count();
    assert!(count(|it| !it.mission.growth.is_empty()) >= 40);
    assert!(count(|it| !it.mission.events.is_empty()) >= 30);
    let types = BTreeSet::from_iter(content.levels.values().map(|it| it.mission.goal.r#type));
    assert_eq!(types, GoalType::all().collect());
}

#[test]
fn each_worlds_boss_has_another_answer() {
    let content = builtin();
    let nodes = content.worlds.values().flat_map(|world| world.nodes.values());
    let goals = nodes
        .filter(|node| node.boss)
        .map(|node| &content.levels[&node.level.unwrap()].mission.goal);
    let weaknesses = goals
        .map(|goal| content.tuning.enemy(goal.terms().target.unwrap()).weakness.unwrap() as u8);
    assert_eq!(BTreeSet::from_iter(weaknesses).len(), 5);
}

/// It is added to tuners' older files, which need not have any of the older kinds.
#[test]
fn a_kind_that_a_release_adds_summons_none_from_an_earlier_one() {
    let tuning = builtin().tuning;
    for kind in &tuning.enemies {
        assert!(kind.calls().all(|id| tuning.enemy(id).since == kind.since), "{}", kind.name);
    }
}
