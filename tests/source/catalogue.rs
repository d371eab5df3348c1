//! The keys in the code and the lines in `text.json` keep up with each other.

use std::collections::BTreeSet;

use polterex::internal::content::{BonusKind, Boost, Dial, GoalType, Text};
use polterex::internal::load::builtin;
use polterex::internal::save::{Action, Set};

use crate::source::files::sources;

/// Each string in the code that starts as the catalogue's keys do.
fn keys_in_the_code(sections: &BTreeSet<&str>) -> BTreeSet<String> {
    let is_key = |it: &&str| {
        let is_plain = it.chars().all(|letter| letter.is_alphanumeric() || ".{}".contains(letter));
        is_plain
            && it
                .split_once('.')
                .is_some_and(|(section, rest)| sections.contains(section) && !rest.is_empty())
    };
    let sources = sources();
    sources
        .iter()
        // It says nothing from the catalogue, and names files such as `town.tmx`.
        .filter(|it| !it.module.starts_with(&["app".into(), "mapgen".into()]))
        .flat_map(|it| it.without_tests().split('"'))
        .filter(is_key)
        .map(str::to_owned)
        .collect()
}

/// They are made from each game's name.
fn keys_of_bonus_games() -> impl Iterator<Item = String> {
    BonusKind::ALL.iter().map(|kind| kind.name()).flat_map(|name| {
        let own =
            ["goal", "won", "won.remark", "lost", "lost.remark"].map(|it| format!("{name}.{it}"));
        own.into_iter().chain([format!("card.{name}"), format!("card.{name}.about")])
    })
}

#[test]
fn every_key_has_a_line_and_every_line_is_used() {
    let text = builtin().text;
    let sections = text.lines.keys().filter_map(|key| key.split('.').next()).collect();
    let mut keys = keys_in_the_code(&sections);
    keys.extend(keys_of_bonus_games());
    for key in keys.iter().filter(|key| !key.contains('{')) {
        assert!(text.find(&text.form(key, 1_u32)).is_some(), "there is no line {key}");
    }
    for line in text.lines.keys() {
        let stem = line.strip_suffix(".help").unwrap_or(Text::stem(line));
        let names_it = |key: &String| match key.split_once('{') {
            Some((start, _)) => line.starts_with(start),
            None => key == line || key == stem,
        };
        assert!(keys.iter().any(names_it), "nothing uses the line {line}");
    }
}

#[test]
fn each_goal_boost_dial_binding_and_bonus_game_has_its_lines() {
    let goals = GoalType::all()
        .flat_map(|it| ["briefing", "heading"].map(|line| format!("goal.{}.{line}", it.name)));
    let keys = goals
        .chain(["escort", "spare", "trains", "rival"].map(|it| format!("defeat.{it}.advice")))
        .chain(Boost::ALL.map(|it| format!("boost.{}", it.name())))
        .chain(Dial::ALL.map(|it| format!("custom.{}.help", it.name())))
        .chain(Action::ALL.map(|it| format!("action.{}", it.name())))
        .chain(Set::ALL.map(|it| format!("set.{}", it.name())));
    let keys = keys.chain(keys_of_bonus_games());
    let text = builtin().text;
    for key in keys {
        assert!(text.find(&text.form(&key, 1_u32)).is_some(), "there is no line {key}");
    }
}
