//! Checks that a level's record has the keys that its type needs, and that it can be won.

use std::collections::BTreeSet;

use super::json::Item;
use super::objections::{Candidate, comfortable};
use super::report::{Problem, Problems};
use super::table::Table;
use crate::rules::content::{CityFacts, EnemyKind, GoalType};

pub(crate) fn check_goal(
    level: &Item,
    city: Option<CityFacts>,
    enemies: &Table<EnemyKind>,
    problems: &mut Problems,
) {
    let r#type = level.get::<GoalType>("type");
    if let Some(r#type) = r#type {
        check_keys(level, r#type, city.and_then(|city| city.destruction), problems);
    }
    let listed: Vec<u32> = level.get("enemies").unwrap_or_default();
    let target = r#type.and(level.field("target")).and_then(|id| enemies.follow(id, problems));
    let army: Vec<_> = listed.into_iter().filter_map(|id| enemies.get(id)).collect();
    let called = army.iter().copied().chain(target).flat_map(EnemyKind::calls);
    let candidate = Candidate {
        r#type,
        amount: level.get("destructGoal"),
        seconds: level.get("timeLimit"),
        summoned: called.filter_map(|id| enemies.get(id.0)).collect(),
        target,
        army,
        growth: level.get("growth").unwrap_or_default(),
        has_second_act: acts(level).any(|act| act.field("goal").is_some()),
        has_fire: has_fire(level),
        city,
    };
    candidate.objections().into_iter().for_each(|objection| problems.add(objection.at(level)));
}

fn acts(level: &Item) -> impl Iterator<Item = &Item> {
    let events = level.field("events").and_then(Item::entries).unwrap_or_default();
    events.iter().filter_map(|event| event.field("do")?.entries()).flatten()
}

pub(super) fn has_fire(level: &Item) -> bool {
    level.get("fire") == Some(true) || acts(level).any(|act| act.field("fire").is_some())
}

pub(super) fn check_keys(
    level: &Item,
    r#type: GoalType,
    held: Option<u32>,
    problems: &mut Problems,
) {
    let number = r#type.number();
    for key in r#type.keys.iter().filter(|key| level.field(key).is_none()) {
        let limit = match held {
            Some(held) if *key == "destructGoal" => {
                format!(", at best {} or less", comfortable(held))
            }
            _ => String::new(),
        };
        let help = format!("type {number} needs it: add \"{key}\": and then its value{limit}");
        problems.add(Problem::error(&level.place, format!("`{key}` is missing"), help));
    }
    // The base format gives every level a `destructGoal`, so that one is never out of place.
    let keys: BTreeSet<&str> = GoalType::all().flat_map(|it| it.keys).copied().collect();
    let unused = keys.into_iter().filter(|&key| key != "destructGoal" && !r#type.uses(key));
    for key in unused.filter(|key| level.field(key).is_some()) {
        let message = format!("a level of type {number} does not use `{key}`");
        problems.add(Problem::warning(level.place_of(key), message, "remove it, or change `type`"));
    }
}
