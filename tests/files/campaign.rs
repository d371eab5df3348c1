//! What the built-in levels promise, however they are tuned.

use std::collections::BTreeSet;

use polterex::internal::content::{GoalType, Level};
use polterex::internal::load::builtin;

#[test]
fn every_level_has_a_story_and_a_challenge_and_most_grow_and_turn() {
    let content = builtin();
    for level in content.levels.values() {
        assert!(level.mission.story.is_some() && level.mission.challenge.is_some());
    }
    let count = |is_so: fn(&Level) -> bool| content.levels.values().filter(|it| is_so(it)).count();
    assert!(count(|it| !it.mission.growth.is_empty()) > content.levels.len() / 2);
    assert!(count(|it| !it.mission.events.is_empty()) > content.levels.len() / 2);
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
    let weaknesses: Vec<u8> = weaknesses.collect();
    assert_eq!(BTreeSet::from_iter(&weaknesses).len(), weaknesses.len());
}

/// It is added to tuners' older files, which need not have any of the older kinds.
#[test]
fn a_kind_that_a_release_adds_summons_none_from_an_earlier_one() {
    let tuning = builtin().tuning;
    for kind in &tuning.enemies {
        assert!(kind.calls().all(|id| tuning.enemy(id).since == kind.since), "{}", kind.name);
    }
}
