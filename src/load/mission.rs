//! Checks what a level asks for: its enemies, its crowds and its goal.

use super::json::Item;
use super::report::{Problem, Problems};
use super::table::Table;
use crate::content::{EnemyKind, MOST_ACTORS};

pub const NOBODY_TO_GARRISON: &str = "there is a `garrison`, but `enemies` is empty";

/// A goal above this share of what a city is sure to hold leaves the player little choice.
const COMFORTABLE_PERCENT: u64 = 80;

pub fn check_actors(level: &Item, enemies: &Table<EnemyKind>, problems: &mut Problems) {
    let kinds = level.field("enemies").and_then(Item::entries);
    for kind in kinds.unwrap_or_default() {
        enemies.follow(kind, problems);
    }

    let [people, cars, garrison, most_enemies] =
        ["people", "cars", "garrison", "maxEnemies"].map(|key| level.get::<u32>(key));
    if garrison > Some(0) && kinds.is_some_and(<[Item]>::is_empty) {
        let help = "name a kind in `enemies`, or remove `garrison`";
        problems.add(Problem::error(level.place_of("garrison"), NOBODY_TO_GARRISON, help));
    }
    if let Some((garrison, most)) =
        garrison.zip(most_enemies).filter(|(garrison, most)| garrison > most)
    {
        let message =
            format!("`garrison` is {garrison}, which is more than the {most} of `maxEnemies`");
        let help = "raise `maxEnemies`, or lower `garrison`";
        problems.add(Problem::warning(level.place_of("garrison"), message, help));
    }
    if let Some(message) = overcrowding(people, cars, garrison.max(most_enemies)) {
        let help = "lower `people`, `cars`, or the larger of `garrison` and `maxEnemies`";
        problems.add(Problem::error(&level.place, message, help));
    }
}

/// Only what a level asks for counts here. The rules fit the defaults into the room that is left.
pub fn overcrowding(
    people: Option<u32>,
    cars: Option<u32>,
    enemies: Option<u32>,
) -> Option<String> {
    let actors: u64 = [people, cars, enemies].into_iter().flatten().map(u64::from).sum();
    (actors > MOST_ACTORS.into())
        .then(|| format!("the level has {actors} actors, which is over the limit of {MOST_ACTORS}"))
}

/// `held` is the destruction that the level's city is sure to hold, where that is known.
pub fn check_goal(level: &Item, held: Option<u32>, problems: &mut Problems) {
    let comfortable = held.map(|held| (u64::from(held) * COMFORTABLE_PERCENT / 100) as u32);
    if level.field("destructGoal").is_none() && level.get("type") == Some(1) {
        let limit = comfortable.map(|goal| format!(", at best {goal} or less")).unwrap_or_default();
        let help = format!("add \"destructGoal\": and then the destruction needed to win{limit}");
        problems.add(Problem::error(&level.place, "`destructGoal` is missing", help));
    }

    let goal = level.get::<u32>("destructGoal");
    let (Some(goal), Some(held), Some(comfortable)) = (goal, held, comfortable) else { return };
    if goal <= comfortable {
        return;
    }
    let (holds, remedy) = match level.field("map") {
        Some(_) => ("that the map holds", "paint more or taller buildings"),
        None => ("that this city is sure to hold", "raise `size` or `level`"),
    };
    let at = level.place_of("destructGoal");
    let help = format!("lower it to {comfortable} or less, or {remedy}");
    problems.add(if goal > held {
        Problem::error(at, format!("`destructGoal` is {goal}, more than the {held} {holds}"), help)
    } else {
        let message =
            format!("`destructGoal` is {goal}, over {COMFORTABLE_PERCENT}% of the {held} {holds}");
        Problem::warning(at, message, help)
    });
}
