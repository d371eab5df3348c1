//! Links are short, give their games back, and cannot be faked.

use glam::Vec2;
use serde_json::json;

use super::*;
use crate::rules::bot::BotKind;
use crate::rules::content::{Content, Level};
use crate::rules::dice::Dice;
use crate::rules::matchplay::{Controller, Keys};
use crate::rules::modes::{Day, Mode};
use crate::rules::sim::{Assists, Seat, Setup};
use crate::testing::{BUILT_IN, CONTENT};

const THREE_MINUTES: Ticks = Ticks(3 * 60 * 60);

fn recorded(mut played: Match, level: &Level) -> RecordedRun {
    let blueprint = level.city.blueprint().cloned();
    RecordedRun { replay: played.take_replay().unwrap().into(), blueprint }
}

fn by_bots(content: &Content, level: &Level, players: usize, limit: Ticks) -> RecordedRun {
    let mut played = Match::of_bots(Setup::for_level(content, level, 7), BotKind::Expert, players);
    played.record(content, level);
    played.play_until(limit);
    recorded(played, level)
}

fn a_short_run() -> RecordedRun {
    by_bots(&BUILT_IN, &BUILT_IN.levels[&LevelId(3)], 1, Ticks(600))
}

/// Three minutes with no upgrades. `push` gives each tick's direction from the last.
fn by_hand(push: impl Fn(&mut Dice, Vec2) -> Vec2) -> RecordedRun {
    let level = &BUILT_IN.levels[&LevelId(29)];
    let setup = Setup { assists: Assists::INVINCIBLE, ..Setup::for_level(&BUILT_IN, level, 7) };
    let mut played = Match::new(setup.into());
    played.seat(Seat::FIRST, Some(Controller::Keys(Keys::default())));
    played.record(&BUILT_IN, level);
    let mut dice = Dice::new(1, "hands");
    while played.step_until(THREE_MINUTES) {
        let keys = played.keys(Seat::FIRST).unwrap();
        keys.direction = push(&mut dice, keys.direction);
        keys.phases = dice.chance(0.25 / 60.0);
    }
    assert_eq!(played.game().state().now, THREE_MINUTES);
    recorded(played, level)
}

fn round_trip(run: &RecordedRun) -> usize {
    let code = Challenge::of(run).to_code().unwrap();
    let again = Challenge::from_code(&code).unwrap().rerun().unwrap().finish().unwrap();
    assert!(again.replay == run.replay);
    code.len()
}

#[test]
fn three_minutes_at_the_keyboard_fit_in_2000_letters() {
    // Four changes of direction a second, each to any of the eight or to none.
    let letters = round_trip(&by_hand(|dice, last| {
        let mut axis = || dice.between(0, 2) as f32 - 1.0;
        let next = Vec2::new(axis(), axis()).normalize_or_zero();
        if dice.chance(4.5 / 60.0) { next } else { last }
    }));
    assert!(letters <= 1900, "{letters}");
}

#[test]
fn three_minutes_of_a_stick_that_never_rests_fit_in_8000() {
    let letters = round_trip(&by_hand(|dice, last| {
        let turn = dice.range(-0.03, 0.03);
        (last + last.perp() * turn).normalize_or(Vec2::X)
    }));
    assert!(letters <= 7900, "{letters}");
}

#[test]
fn a_mode_names_its_city_and_other_data_carries_what_differs() {
    let day = Day("2026-03-04".parse().unwrap());
    let daily =
        round_trip(&by_bots(&BUILT_IN, &Mode::Daily(day).level(&BUILT_IN, 7), 1, Ticks(60)));
    assert!(daily < 1000, "{daily}");
    round_trip(&by_bots(&CONTENT, &CONTENT.levels[&LevelId(12)], 4, Ticks(300)));
    round_trip(&by_bots(&BUILT_IN, &BUILT_IN.levels[&LevelId(52)], 1, THREE_MINUTES));
}

#[test]
fn a_link_that_is_cut_altered_or_huge_says_so() {
    let code = Challenge::of(&a_short_run()).to_code().unwrap();
    let error = |code: &str| Challenge::from_code(code).err();
    for length in 0..code.len() {
        assert_eq!(error(&code[..length]), Some(ChallengeError::Cut), "at {length}");
        let other = if &code[length..=length] == "A" { "Q" } else { "A" };
        let altered = format!("{}{other}{}", &code[..length], &code[length + 1..]);
        // The first letters hold the version.
        assert!(length < 2 || error(&altered) == Some(ChallengeError::Altered), "at {length}");
        assert!(error(&altered).is_some());
    }
    assert_eq!(error(&format!("{code}A")), Some(ChallengeError::Altered));
    assert_eq!(error(&"A".repeat(9_000_000)), Some(ChallengeError::TooLong));
}

#[test]
fn a_score_cannot_be_claimed_and_another_version_still_names_its_city() {
    let mut forged = Challenge::of(&a_short_run());
    forged.header.claim.1 += 1;
    let outcome = |it: &Challenge| it.rerun().and_then(Rerun::finish).err();
    assert_eq!(
        outcome(&forged),
        Some(unsound("its commands do not give the score that it claims"))
    );
    forged.header.digest += 1;
    assert_eq!(outcome(&forged), Some(ChallengeError::OtherVersion));
    assert_eq!(forged.city(), Some((LevelId(3), 7)));
}

#[test]
fn what_a_link_changes_is_checked_as_any_data_is() {
    let hostile = [
        json!({"op": "copy", "from": "/tuning", "path": "/tuning/more"}),
        json!({"op": "replace", "path": "/players/0/monster", "value": 99}),
        json!({"op": "replace", "path": "/mission/enemies", "value": [12345]}),
        json!({"op": "replace", "path": "/city/0", "value": "?"}),
        json!({"op": "remove", "path": "/style"}),
    ];
    for change in hostile {
        let mut challenge = Challenge::of(&a_short_run());
        challenge.header.changes = serde_json::from_value(json!([change])).unwrap();
        assert!(matches!(challenge.rerun().err(), Some(ChallengeError::Unsound(_))), "{change}");
    }
}

#[test]
fn a_link_owns_up_to_rules_of_its_own() {
    assert!(!Challenge::of(&a_short_run()).has_its_own_rules());
    let mut easier = BUILT_IN.clone();
    easier.levels.get_mut(&LevelId(3)).unwrap().mission.enemies.clear();
    let run = by_bots(&easier, &easier.levels[&LevelId(3)], 1, Ticks(60));
    assert!(Challenge::of(&run).has_its_own_rules());
}
