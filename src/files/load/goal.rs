//! Checks that each of a level's goals has the keys that its type needs, and that it can be won.

use std::collections::BTreeSet;

use super::json::Item;
use super::objections::{Candidate, comfortable};
use super::report::Problems;
use super::table::Table;
use crate::rules::content::{CityFacts, EnemyKind, GoalType};

/// What is known of a level, against which its goals are checked.
pub(super) struct Setting<'a> {
    pub level: &'a Item,
    pub enemies: &'a Table<EnemyKind>,
    pub city: Option<CityFacts>,
}

impl<'a> Setting<'a> {
    pub(super) fn check_first_goal(&self, problems: &mut Problems) {
        let mut candidate = self.candidate(self.level, self.city, problems);
        let listed: Vec<u32> = self.level.get("enemies").unwrap_or_default();
        candidate.army = listed.into_iter().filter_map(|id| self.enemies.get(id)).collect();
        let callers = candidate.army.iter().copied().chain(candidate.target);
        candidate.summoned =
            callers.flat_map(EnemyKind::calls).filter_map(|id| self.enemies.get(id.0)).collect();
        for objection in candidate.objections() {
            problems.add(objection.at(self.level));
        }
    }

    /// One that an event sets.
    pub(super) fn check_later_goal(&self, goal: &Item, problems: &mut Problems) {
        if goal.get::<GoalType>("type").is_some_and(|it| it.uses("bites")) {
            let help = "make it the level's own `type`";
            return problems.error(goal.place_of("type"), "an event cannot start a job", help);
        }
        // What is wrong with the city itself has been reported for the level.
        let city =
            self.city.map(|it| CityFacts { sites: 0, ..it.within_reach(self.growth().len()) });
        let objections = self.candidate(goal, city, problems).objections();
        // Growth counts from the start, and this goal from its event.
        for objection in objections.into_iter().filter(|it| it.key != Some("growth")) {
            problems.add(objection.at(goal));
        }
    }

    fn growth(&self) -> Vec<u32> {
        self.level.get("growth").unwrap_or_default()
    }

    /// Without an army. It reports the keys that are amiss.
    fn candidate(
        &self,
        goal: &Item,
        city: Option<CityFacts>,
        problems: &mut Problems,
    ) -> Candidate<'a> {
        let r#type = goal.get::<GoalType>("type");
        if let Some(r#type) = r#type {
            check_keys(goal, r#type, city.and_then(|city| city.destruction), problems);
        }
        let acts = self.level.list("events").iter().flat_map(|event| event.list("do"));
        let any_act_has = |key| acts.clone().any(|act| act.field(key).is_some());
        Candidate {
            r#type,
            amount: goal.get("destructGoal"),
            seconds: goal.get("timeLimit"),
            target: r#type
                .and(goal.field("target"))
                .and_then(|it| self.enemies.follow(it, problems)),
            army: Vec::new(),
            summoned: Vec::new(),
            growth: self.growth(),
            has_second_act: any_act_has("goal"),
            has_fire: self.level.get("fire") == Some(true) || any_act_has("fire"),
            city,
        }
    }
}

fn check_keys(level: &Item, r#type: GoalType, held: Option<u32>, problems: &mut Problems) {
    let number = r#type.number();
    for key in r#type.keys.iter().filter(|key| level.field(key).is_none()) {
        let limit = match held {
            Some(held) if *key == "destructGoal" => {
                format!(", at best {} or less", comfortable(held))
            }
            _ => String::new(),
        };
        let help = format!("type {number} needs it: add \"{key}\": and then its value{limit}");
        problems.error(&level.place, format!("`{key}` is missing"), help);
    }
    // The base format gives every level a `destructGoal`, so that one is never out of place.
    let keys: BTreeSet<&str> = GoalType::all().flat_map(|it| it.keys).copied().collect();
    let unused = keys.into_iter().filter(|&key| key != "destructGoal" && !r#type.uses(key));
    for key in unused.filter(|key| level.field(key).is_some()) {
        let message = format!("a level of type {number} does not use `{key}`");
        problems.warn(level.place_of(key), message, "remove it, or change `type`");
    }
}
