//! Checks what a level asks for: its enemies and its crowds.

use super::json::Item;
use super::report::{Problem, Problems};
use super::table::Table;
use crate::rules::content::{EnemyKind, MOST_ACTORS};

pub(super) const NOBODY_TO_GARRISON: &str = "there is a `garrison`, but `enemies` is empty";

pub(super) fn check_actors(level: &Item, enemies: &Table<EnemyKind>, problems: &mut Problems) {
    let kinds = level.field("enemies").and_then(Item::entries);
    for kind in kinds.unwrap_or_default() {
        enemies.follow(kind, problems);
    }

    if level.field("spawnRate").is_none() && kinds.is_some_and(|kinds| !kinds.is_empty()) {
        problems.add(Problem::missing(&level.place, "spawnRate", "the seconds between spawns"));
    }

    let [people, cars, garrison, most_enemies] =
        ["people", "cars", "garrison", "maxEnemies"].map(|key| level.get::<u32>(key));
    if garrison > Some(0) && kinds.is_some_and(<[Item]>::is_empty) {
        let help = "name a kind in `enemies`, or remove `garrison`";
        problems.error(level.place_of("garrison"), NOBODY_TO_GARRISON, help);
    }
    if let Some((garrison, most)) = garrison.zip(most_enemies)
        && garrison > most
    {
        let message =
            format!("`garrison` is {garrison}, which is more than the {most} of `maxEnemies`");
        let help = "raise `maxEnemies`, or lower `garrison`";
        problems.warn(level.place_of("garrison"), message, help);
    }
    if let Some(message) = overcrowding(people, cars, garrison.max(most_enemies)) {
        let help = "lower `people`, `cars`, or the larger of `garrison` and `maxEnemies`";
        problems.error(&level.place, message, help);
    }
}

/// Only what a level asks for counts here. The rules fit the defaults into the room that is left.
pub(super) fn overcrowding(
    people: Option<u32>,
    cars: Option<u32>,
    enemies: Option<u32>,
) -> Option<String> {
    let actors: u64 = [people, cars, enemies].into_iter().flatten().map(u64::from).sum();
    (actors > MOST_ACTORS.into())
        .then(|| format!("the level has {actors} actors, which is over the limit of {MOST_ACTORS}"))
}
