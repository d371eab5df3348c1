//! What the built-in levels promise, however they are tuned.

use std::collections::BTreeSet;

use polterex::internal::bot::BotKind;
use polterex::internal::content::{Content, GoalType, Level};
use polterex::internal::load::builtin;
use polterex::internal::replay::Match;
use polterex::internal::sim::Setup;
use polterex::internal::sim::state::Outcome;
use polterex::internal::units::Seconds;

/// With no upgrades, until it ends or these seconds have passed.
fn played(content: &Content, level: &Level, bot: BotKind, seed: u64, seconds: f32) -> Match {
    let mut played = Match::of_bots(Setup::for_level(content, level, seed), bot, 1);
    while played.step_until(Seconds(seconds).ticks()) {}
    played
}

#[test]
fn every_level_has_a_story_and_a_challenge_and_most_grow_and_turn() {
    let content = builtin();
    for level in content.levels.values() {
        let mission = &level.mission;
        assert!(mission.story.is_some() && (mission.challenge.is_some() || mission.goal.is_job()));
    }
    let count = |is_so: fn(&Level) -> bool| content.levels.values().filter(|it| is_so(it)).count();
    assert!(count(|it| !it.mission.growth.is_empty()) > content.levels.len() / 2);
    assert!(count(|it| !it.mission.events.is_empty()) > content.levels.len() / 2);
    let types = BTreeSet::from_iter(content.levels.values().map(|it| it.mission.goal.r#type));
    assert_eq!(types, GoalType::all().collect());
}

#[test]
fn no_challenge_only_repeats_the_medal_for_seldom_being_hurt() {
    for level in builtin().levels.values() {
        let challenge = serde_json::to_value(&level.mission.challenge).unwrap();
        assert_ne!(challenge["unless"]["did"], "suffer", "level {}", level.id);
    }
}

#[test]
fn the_opening_takes_its_time_and_the_novice_wins_it_without_its_challenge() {
    let content = builtin();
    let opening = content.levels.values().next().unwrap();
    for seed in 0..3 {
        let casual = played(&content, opening, BotKind::Casual, seed, 120.0);
        assert_eq!(casual.game().state().outcome, Some(Outcome::Won));
        assert!(casual.game().state().now >= Seconds(60.0).ticks());

        let novice = played(&content, opening, BotKind::Novice, seed, 300.0);
        assert_eq!(novice.game().state().outcome, Some(Outcome::Won));
        assert!(!novice.game().state().script.has_met_challenge);
    }
}

/// The bar is a twentieth, which is low enough for a bot with no upgrades.
#[test]
fn a_meter_is_well_under_way_after_twenty_five_seconds() {
    let content = builtin();
    for level in content.levels.values() {
        let Some(amount) = level.mission.goal.terms().destruct_goal else { continue };
        let casual = played(&content, level, BotKind::Casual, 1, 25.0);
        let done = casual.game().state().tally.destruction;
        assert!(20 * done >= amount, "level {}: {done} of {amount}", level.id);
    }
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
