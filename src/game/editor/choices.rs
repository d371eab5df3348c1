//! What a schema does not say of a field: the things that its ids stand for, a value to start from,
//! and what must change along with it.

use serde_json::{Value, json};

use super::form::{Form, number};
use crate::files::draft::{Address, Document, Step};
use crate::files::load::DataFile;
use crate::files::load::json::{Kind, Shape};
use crate::game::workshop::Edit;
use crate::rules::content::city::Place;
use crate::rules::content::{Dial, EnemyKind, GoalType, Plan};

/// What a number starts as, by its key.
const STARTS: [(&str, f64); 26] = [
    ("seconds", 20.0),
    ("meter", 50.0),
    ("count", 3.0),
    ("every", 10.0),
    ("spawnRate", 8.0),
    ("timeLimit", 90.0),
    ("destructGoal", 1000.0),
    ("growth", 150.0),
    ("trucks", 3.0),
    ("truckGap", 10.0),
    ("trains", 3.0),
    ("alarms", 5.0),
    ("bites", 3.0),
    ("radius", 2.0),
    ("reach", 6.0),
    ("range", 6.0),
    ("time", 3.0),
    ("damage", 10.0),
    ("hits", 4.0),
    ("drain", 5.0),
    ("covers", 40.0),
    ("energy", 20.0),
    ("pickups", 20.0),
    ("renew", 30.0),
    ("people", 50.0),
    ("maxEnemies", 12.0),
];

impl Form<'_> {
    /// The values that a field can be turned through, each with its name.
    pub(super) fn choices(&self, at: &Address, kind: &Kind) -> Option<Vec<(Value, String)>> {
        let file = match (kind, at.name()) {
            (Kind::Choice(words), _) => return Some(named_as_they_are(words.iter().cloned())),
            (Kind::Text(_), "at" | "enters" | "in") => {
                let places = Place::everywhere().map(|(name, _)| name.to_owned());
                let areas = self.drawing.iter().flat_map(|it| &it.names.areas);
                return Some(named_as_they_are(areas.map(|it| it.name.clone()).chain(places)));
            }
            (Kind::Whole(_), "type") => {
                let types = GoalType::all().map(|it| (it.number().into(), it.name.into()));
                return Some(types.collect());
            }
            (Kind::Whole(_), "target") => return Some(self.targets(self.type_beside(at))),
            (Kind::Whole(_), "enemies" | "spawn" | "wrecked" | "calls" | "bosses") => {
                DataFile::Enemies
            }
            (Kind::Whole(_), "style") => DataFile::Styles,
            (Kind::Whole(_), "monuments") => DataFile::Monuments,
            (Kind::Whole(_), "mutations") => DataFile::Mutations,
            (Kind::Whole(_), "level" | "patrol")
                if at.document == Document::Data(DataFile::Nodes) =>
            {
                DataFile::Levels
            }
            _ => return None,
        };
        let ids = self.workshop.ids(file).into_iter();
        Some(ids.map(|id| (id.into(), self.name_of(file, id))).collect())
    }

    pub(super) fn name_of(&self, file: DataFile, id: u32) -> String {
        let name = self.value(&Address::record(file, &[id]).key("name")).as_str();
        name.map_or_else(|| format!("{} {id}", file.noun()), str::to_owned)
    }

    /// A value that loading will take, or nearly.
    pub(super) fn first_value(&self, at: &Address, shape: &Shape) -> Value {
        let kind = shape.sole_kind();
        if let Some((first, _)) = self.choices(at, kind).into_iter().flatten().next() {
            return first;
        }
        match (kind, at.name()) {
            (Kind::Flag, _) => true.into(),
            (Kind::Whole(_) | Kind::Number(_), _) => number(self.first_number(at), kind),
            (Kind::Color, _) => "#808080".into(),
            (Kind::Text(_), "from") => "edge".into(),
            (Kind::Record(_), "when") => json!({"seconds": 20}),
            (Kind::Record(_), "unless") => json!({"fell": "monument"}),
            (Kind::Record(_), "do") => json!({"say": "..."}),
            (Kind::Record(_), "goal") => json!({"type": 1, "destructGoal": 1000}),
            (Kind::Record(_), "challenge") => {
                json!({"name": "Quick", "text": "Win within 90 seconds", "unless": {"seconds": 90}})
            }
            (Kind::Record(members), _) => {
                let needed = members.iter().filter(|it| it.required);
                let first = |key: &str, shape| self.first_value(&at.key(key), shape);
                needed.map(|it| (it.key.to_string(), first(&it.key, &it.shape))).collect()
            }
            (Kind::List(shapes, length), _) => {
                let entries = shapes.iter().cycle().take(*length.start()).enumerate();
                entries.map(|(index, shape)| self.first_value(&at.index(index), shape)).collect()
            }
            _ => "...".into(),
        }
    }

    /// The edit, and those without which it would give an error.
    pub(super) fn edits(&self, at: &Address, value: Value) -> Vec<Edit> {
        let record = at.parent();
        let is_of_a_level = at.document == Document::Data(DataFile::Levels);
        let beside = |key: &str| self.value(&record.key(key));
        let mut edits = vec![(at.clone(), Some(value.clone()))];
        match at.name() {
            _ if !is_of_a_level => {}
            "plan" => {
                let plan: Plan = serde_json::from_value(value).unwrap_or_default();
                let least = *plan.sides().start();
                let is_small =
                    |key: &&str| beside(key).as_u64().is_some_and(|it| it < least.into());
                let small = [Dial::Size.name(), "length"].into_iter().filter(is_small);
                if plan == Plan::Grid {
                    edits[0].1 = None;
                }
                edits.extend(small.map(|key| (record.key(key), Some(least.into()))));
            }
            "length" if *beside("size") == value => edits[0].1 = None,
            "type" => edits.extend(
                serde_json::from_value(value).iter().flat_map(|&it| self.terms(&record, it)),
            ),
            "enemies"
                if record.parent().steps.len() == 2
                    && self.value(&record.parent().key("spawnRate")).is_null() =>
            {
                edits.push((record.parent().key("spawnRate"), Some(8.into())));
            }
            _ => {}
        }
        edits
    }

    /// Gives a goal the keys of its new type, and takes out those of the old.
    fn terms(&self, goal: &Address, new: GoalType) -> Vec<Edit> {
        let old = self.type_beside(&goal.key("type")).map_or(&[][..], |it| it.keys);
        let unused = old.iter().filter(|key| !new.uses(key) && **key != "destructGoal");
        let needed = new.keys.iter().filter_map(|&key| {
            let value = match key {
                "target" => self.targets(Some(new)).into_iter().next()?.0,
                _ if !self.value(&goal.key(key)).is_null() => return None,
                _ => (self.first_number(&goal.key(key)) as u32).into(),
            };
            Some((goal.key(key), Some(value)))
        });
        unused.map(|key| (goal.key(key), None)).chain(needed).collect()
    }

    pub(super) fn type_beside(&self, at: &Address) -> Option<GoalType> {
        serde_json::from_value(self.value(&at.parent().key("type")).clone()).ok()
    }

    /// The tough come first, since those are the bosses.
    fn targets(&self, r#type: Option<GoalType>) -> Vec<(Value, String)> {
        let suits = |kind: &&EnemyKind| {
            r#type.is_none_or(|it| it.target_needs.iter().all(|need| (need.is_met)(kind)))
        };
        let mut kinds: Vec<_> = self.workshop.tuning.enemies.iter().filter(suits).collect();
        kinds.sort_by_key(|kind| (kind.health == 1, kind.id));
        kinds.into_iter().map(|kind| (kind.id.0.into(), kind.name.clone())).collect()
    }

    /// What it comes to while it is left out, if that is known.
    pub(super) fn implied(&self, at: &Address) -> &Value {
        match &at.steps[..] {
            [_, _, Step::Key(key), rest @ ..] if key == "rules" => {
                self.value(&Address { steps: rest.to_vec(), ..Address::file(DataFile::Rules) })
            }
            [_, _, Step::Key(key)] if key == "length" => self.value(&at.parent().key("size")),
            _ => &Value::Null,
        }
    }

    fn first_number(&self, at: &Address) -> f64 {
        let usual = STARTS.iter().find(|(key, _)| *key == at.name()).map_or(1.0, |it| it.1);
        let before = self.value(&at.parent()).as_array().and_then(|list| list.last()?.as_f64());
        self.implied(at).as_f64().or(before.map(|it| it * 6.0)).unwrap_or(usual)
    }
}

fn named_as_they_are(words: impl Iterator<Item = String>) -> Vec<(Value, String)> {
    words.map(|word| (word.as_str().into(), word)).collect()
}
