//! Checks that a level has what its type needs, and that its city lets it be won.

use super::json::Item;
use super::report::{Problem, Problems};
use super::table::Table;
use crate::rules::content::{EnemyKind, Goal, Movement};

/// A goal above this share of what a city is sure to hold leaves the player little choice.
const COMFORTABLE_PERCENT: u64 = 80;

/// What a level's city is sure to have, whatever the seed.
#[derive(Clone, Copy)]
pub struct CityFacts {
    /// Where the tuning is known.
    pub destruction: Option<u32>,
    pub connections: u32,
    pub has_landmark: bool,
    pub has_tower: bool,
    pub has_river: bool,
}

pub fn check_goal(
    level: &Item,
    assets: Option<CityFacts>,
    enemies: &Table<EnemyKind>,
    problems: &mut Problems,
) {
    let Some(r#type) = level.get::<usize>("type") else { return };
    let held = assets.and_then(|assets| assets.destruction);
    check_keys(level, r#type, held, problems);
    if Goal::KEYS[r#type - 1].contains(&"destructGoal") {
        check_amount(level, held, problems);
    }
    let target = level.field("target").and_then(|id| enemies.follow(id, problems));
    let listed: Vec<u32> = level.get("enemies").unwrap_or_default();
    let mut fault = |is_wrong: bool, key: &str, message: &str, help: &str| {
        if is_wrong {
            problems.add(Problem::error(level.place_of(key), message, help));
        }
    };
    if let Some(kind) = target.filter(|_| r#type >= 5) {
        fault(
            listed.contains(&kind.id.0),
            "target",
            "the target is also in `enemies`",
            "take it out of `enemies`",
        );
        fault(
            r#type == 5 && kind.moves != Movement::Flees,
            "target",
            "a convoy's target does not flee",
            "name a kind whose `moves` is \"flees\"",
        );
        let leaves = !kind.can_be_boss();
        fault(
            r#type == 6 && leaves,
            "target",
            "the boss would leave, or stay out of reach",
            "name a kind that wades, flies or drives, and has no `stay`",
        );
    }
    let Some(assets) = assets else { return };
    let has_boats =
        listed.iter().filter_map(|&id| enemies.get(id)).any(|kind| kind.moves == Movement::Sails);
    fault(
        has_boats && !assets.has_river,
        "enemies",
        "a kind here sails, but no water reaches the city's edge",
        "give it a `river`, at size 16 or more",
    );
    fault(
        r#type == 4 && !assets.has_landmark,
        "type",
        "type 4 needs a landmark",
        "add \"landmarks\": and then how many, or paint one",
    );
    fault(
        r#type == 5 && assets.connections < 2,
        "type",
        "a convoy needs a way in and a way out",
        "give the city 2 or more `connections`",
    );
    fault(
        r#type == 6 && !assets.has_tower,
        "type",
        "a boss level needs towers to topple",
        "add \"towers\": and then how many, or paint some",
    );
}

fn check_keys(level: &Item, r#type: usize, held: Option<u32>, problems: &mut Problems) {
    let needed = Goal::KEYS[r#type - 1];
    for key in needed.iter().filter(|key| level.field(key).is_none()) {
        let limit = held
            .filter(|_| *key == "destructGoal")
            .map(|held| format!(", at best {} or less", comfortable(held)));
        let help = format!(
            "type {type} needs it: add \"{key}\": and then its value{}",
            limit.unwrap_or_default()
        );
        problems.add(Problem::error(&level.place, format!("`{key}` is missing"), help));
    }
    for key in ["timeLimit", "target", "trucks", "truckGap"] {
        if level.field(key).is_some() && !needed.contains(&key) {
            let message = format!("a level of type {type} does not use `{key}`");
            problems.add(Problem::warning(
                level.place_of(key),
                message,
                "remove it, or change `type`",
            ));
        }
    }
}

fn comfortable(held: u32) -> u32 {
    (u64::from(held) * COMFORTABLE_PERCENT / 100) as u32
}

fn check_amount(level: &Item, held: Option<u32>, problems: &mut Problems) {
    let goal = level.get::<u32>("destructGoal");
    let (Some(goal), Some(held), Some(comfortable)) = (goal, held, held.map(comfortable)) else {
        return;
    };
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
