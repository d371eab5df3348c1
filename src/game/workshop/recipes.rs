//! What each type of level needs so that it can be won, and giving a level that.

use serde_json::{Value, json};

use super::levels::{generated_record, hamlet};
use super::maps::is_for_the_generator;
use super::{Edit, Workshop, jobs};
use crate::files::draft::Address;
use crate::rules::content::city::{Drawing, Terrain};
use crate::rules::content::{EnemyId, GoalType, LevelId, Size, Special, Weakness};
use crate::rules::drafting::furnishing::{add_buildings, add_railway, add_way_out};

/// What a level keeps when it is given another city to suit its type.
const OF_THE_STORY: [&str; 4] = ["name", "style", "story", "sky"];

/// Tiles from its middle to which an untouched empty map is built on.
const HAMLETS_REACH: i32 = 15;

/// A type of level, and whom it is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Recipe {
    pub r#type: GoalType,
    /// Left out, it is the first that suits.
    pub target: Option<EnemyId>,
}

impl Recipe {
    pub(crate) const PLAIN: Self = Self::of(GoalType::DESTRUCTION);

    pub(crate) const fn of(r#type: GoalType) -> Self {
        Self { r#type, target: None }
    }
}

/// The numbers that a goal starts with, and the least that its level must have. A key may be a path, with dots.
fn needs(r#type: GoalType, weakness: Option<Weakness>) -> Value {
    match (r#type.name, weakness) {
        ("clock", _) => json!({"timeLimit": 120}),
        ("survival", _) => json!({"timeLimit": 60}),
        ("landmarks", _) => json!({"landmarks": 4}),
        ("convoy", _) => json!({"trucks": 3, "truckGap": 12, "connections": 3, "renew": 25}),
        ("boss", Some(Weakness::Roar)) => {
            json!({"towers": 6, "pickups": 20, "people": 260, "rules.roar.peoplePerCharge": 14, "rules.roar.startCharges": 2})
        }
        ("boss", Some(Weakness::Fire)) => {
            json!({"size": 40, "towers": 6, "pickups": 20, "depots": 12, "fire": true})
        }
        ("boss", Some(Weakness::Shove)) => {
            json!({"size": 56, "level": 5, "towers": 10, "pickups": 20, "growth": [150, 900]})
        }
        ("boss", _) => json!({"size": 36, "towers": 14, "pickups": 20}),
        ("escort", _) => json!({"size": 44, "growth": [60]}),
        ("spare", _) => json!({"landmarks": 2}),
        ("trains", _) => {
            json!({"trains": 2, "plan": "town", "size": 40, "length": 40, "renew": 25})
        }
        ("alarms", _) => json!({"alarms": 5, "timeLimit": 25}),
        _ => json!({}),
    }
}

impl Workshop {
    pub(crate) fn recipe_of(&self, id: LevelId) -> Option<Recipe> {
        let level = self.value(&Address::level(id));
        let target = serde_json::from_value(level["target"].clone()).ok();
        Some(Recipe { r#type: serde_json::from_value(level["type"].clone()).ok()?, target })
    }

    /// Whether its city would give way to another, since a job's is small and no other's is.
    pub(crate) fn needs_another_city(&self, id: LevelId, new: Recipe) -> bool {
        self.recipe_of(id).is_some_and(|old| old.r#type.uses("bites") != new.r#type.uses("bites"))
    }

    /// What only its old type needed goes, unless the maker has changed it.
    pub(crate) fn retype(&mut self, id: LevelId, new: Recipe, seed: u64) {
        let level = Address::level(id);
        self.as_one_step(|this| {
            if this.needs_another_city(id, new) {
                this.start_again(id, new, seed);
            }
            let mut edits: Vec<Edit> = Vec::new();
            if let Some(old) = this.recipe_of(id).filter(|old| old.r#type != new.r#type) {
                let terms = old.r#type.keys.iter().filter(|&&key| key != "destructGoal");
                edits.extend(terms.map(|key| (level.key(key), None)));
            }
            let unchanged = this.needs_of(id).into_iter().filter(|(at, least)| {
                this.value(at).as_f64() == least.as_f64()
                    && ["towers", "depots", "landmarks"].contains(&at.name())
            });
            edits.extend(unchanged.map(|(at, _)| (at, None)));
            edits.push((level.key("type"), Some(new.r#type.number().into())));
            edits.extend(new.target.map(|it| (level.key("target"), Some(it.0.into()))));
            this.apply(&edits);
            this.furnish(id, seed);
        });
    }

    /// Gives it all that its type needs and it lacks.
    pub(super) fn furnish(&mut self, id: LevelId, seed: u64) {
        let Some(Recipe { r#type, target }) = self.recipe_of(id) else { return };
        let level = Address::level(id);
        if r#type.uses("target") {
            let suitable = self.targets(r#type);
            let target = target.filter(|&it| suitable.iter().any(|kind| kind.id == it));
            let target = target.or(suitable.first().map(|kind| kind.id));
            self.apply(&[(level.key("target"), target.map(|it| it.0.into()))]);
        }
        // A few houses feed nobody for as long as another type lasts.
        let is_a_hamlet =
            || self.drawing(id, seed).is_some_and(|it| it.terrain == hamlet().terrain);
        if r#type != GoalType::DESTRUCTION && is_a_hamlet() {
            self.build_a_town(id, HAMLETS_REACH, seed);
        }
        let is_drawn = !self.value(&level.key("map")).is_null();
        let needs = self.needs_of(id);
        let lacking = needs.iter().filter(|(at, least)| self.is_lacking(at, least, r#type));
        let lacking = lacking.filter(|(at, _)| !is_drawn || !is_for_the_generator(at.name()));
        let mut edits: Vec<Edit> =
            lacking.map(|(at, least)| (at.clone(), Some(least.clone()))).collect();
        let has_no_goal =
            r#type.uses("destructGoal") && self.value(&level.key("destructGoal")).is_null();
        edits.extend(has_no_goal.then(|| (level.key("destructGoal"), Some(1.into()))));
        self.apply(&edits);
        if is_drawn && let Some(old) = self.drawing(id, seed) {
            let new = furnished(old.clone(), &needs);
            if new != old {
                self.draw(id, new);
            }
        }
        if has_no_goal {
            self.apply(&self.fitting_goal(id).unwrap_or_default());
        }
    }

    fn needs_of(&self, id: LevelId) -> Vec<(Address, Value)> {
        let Some(Recipe { r#type, target }) = self.recipe_of(id) else { return Vec::new() };
        let boss = self.tuning.enemies.iter().find(|kind| Some(kind.id) == target);
        let Value::Object(needs) = needs(r#type, boss.and_then(|it| it.weakness)) else {
            return Vec::new();
        };
        let address = |path: &str| path.split('.').fold(Address::level(id), |at, key| at.key(key));
        needs.into_iter().map(|(path, least)| (address(&path), least)).collect()
    }

    fn is_lacking(&self, at: &Address, least: &Value, r#type: GoalType) -> bool {
        match (self.value(at), least) {
            // A city with no `length` is square.
            (Value::Null, _) => at.name() != "length",
            _ if r#type.uses(at.name())
                || at.steps.len() > 3
                || ["pickups", "renew"].contains(&at.name()) =>
            {
                false
            }
            (Value::Array(own), Value::Array(least)) => own.len() < least.len(),
            (own, Value::Number(least)) => own.as_f64() < least.as_f64(),
            (own, least) => own != least,
        }
    }

    fn start_again(&mut self, id: LevelId, new: Recipe, seed: u64) {
        let is_a_job = new.r#type.uses("bites");
        let mut record =
            if is_a_job { jobs::first_record(id) } else { generated_record(id.0, 0, seed) };
        let old = self.value(&Address::level(id));
        for key in OF_THE_STORY.into_iter().filter(|key| !old[key].is_null()) {
            record[key] = old[key].clone();
        }
        self.remove_map(id);
        self.put_level(id, record, is_a_job.then(jobs::first_map));
    }
}

/// With what the dials among the needs would have given a generated city.
fn furnished(mut drawing: Drawing, needs: &[(Address, Value)]) -> Drawing {
    let [.., tower] = Size::ALL;
    for (at, least) in needs {
        let count = least.as_u64().unwrap_or(0) as usize;
        match at.name() {
            "towers" => add_buildings(&mut drawing, Terrain::Building(tower), count),
            "depots" => add_buildings(&mut drawing, Terrain::Special(Special::Depot), count),
            "landmarks" => add_buildings(&mut drawing, Terrain::Special(Special::Landmark), count),
            "connections" => add_way_out(&mut drawing),
            "trains" => add_railway(&mut drawing),
            _ => {}
        }
    }
    drawing
}
