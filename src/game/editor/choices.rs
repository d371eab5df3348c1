//! What a schema does not say of a field: the things that its ids stand for, a value to start from,
//! and what must change along with it.

use serde_json::{Value, json};

use super::form::Form;
use super::numbers::number;
use crate::files::draft::{Address, Document, Step};
use crate::files::load::DataFile;
use crate::files::load::json::{Kind, Shape};
use crate::game::workshop::Edit;
use crate::rules::content::city::Place;
use crate::rules::content::{
    BonusKind, Dial, EnemyKind, GoalType, Node, Plan, Site, Tide, WorldId, say,
};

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
    pub(super) fn choices(&self, at: &Address, shape: &Shape) -> Option<Vec<(Value, String)>> {
        let workshop = self.workshop;
        let named = |kinds: Vec<&EnemyKind>| {
            kinds.iter().map(|it| (it.id.0.into(), it.name.clone())).collect()
        };
        let file = shape.names.as_deref().and_then(DataFile::called);
        Some(match (shape.sole_kind(), at.name(), file) {
            (Kind::Choice(_), "bonus", _) => BonusKind::ALL
                .iter()
                .map(|it| (it.name().into(), say!(self.text, format!("card.{}", it.name()))))
                .collect(),
            (Kind::Choice(words), ..) => named_as_they_are(words.iter().cloned()),
            (Kind::Text(_), key @ ("at" | "enters" | "in" | "from"), _) => {
                let sources = if key == "from" { &[Tide::EDGE, Tide::WATER][..] } else { &[] };
                let places =
                    sources.iter().copied().chain(Place::everywhere().map(|(name, _)| name));
                let areas = self.drawing.iter().flat_map(|it| &it.names.areas);
                named_as_they_are(areas.map(|it| it.name.clone()).chain(places.map(str::to_owned)))
            }
            (Kind::Whole(_), "type" | "types", _) => {
                GoalType::all().map(|it| (it.number().into(), self.type_name(it))).collect()
            }
            (Kind::Whole(_), "after", _) => self.earlier_events(at),
            (Kind::Whole(_), "gate" | "tunnel" | "route", _) => self.stops_beside(at),
            (_, "target", _) => named(workshop.targets(self.type_beside(at)?)),
            (_, "bosses", _) => named(workshop.targets(GoalType::BOSS)),
            (_, "enemies" | "calls", Some(DataFile::Enemies)) => named(workshop.army()),
            (.., Some(DataFile::Enemies)) => named(workshop.enemies()),
            (.., file) => {
                let file = file?;
                workshop
                    .ids(file)
                    .into_iter()
                    .map(|id| (id.into(), self.name_of(file, id)))
                    .collect()
            }
        })
    }

    pub(super) fn type_name(&self, r#type: GoalType) -> String {
        say!(self.text, format!("type.{}", r#type.name))
    }

    /// What a stop or a corner of a world's map is called.
    pub(super) fn stop_name(&self, node: &Node) -> String {
        match (node.level, node.site) {
            (Some(level), _) => self.name_of(DataFile::Levels, level.0),
            (_, Some(Site::Bonus(kind))) => say!(self.text, format!("card.{}", kind.name())),
            (_, Some(Site::Tunnel(_))) => say!(self.text, "stop.tunnel"),
            (_, Some(Site::Gate(_))) => say!(self.text, "stop.gate"),
            _ => say!(self.text, "stop.corner"),
        }
    }

    /// Those of the node's own world. Only a level's can open a gate.
    fn stops_beside(&self, at: &Address) -> Vec<(Value, String)> {
        let Some(Step::Record(ids)) = at.steps.get(1) else { return Vec::new() };
        let world = self.workshop.world(WorldId(ids[0].1));
        let stops = world
            .nodes
            .values()
            .filter(|it| it.level.is_some() || it.is_stop() && at.name() != "gate");
        stops.map(|node| (node.id.0.into(), self.stop_name(node))).collect()
    }

    fn earlier_events(&self, after: &Address) -> Vec<(Value, String)> {
        let level = Address { steps: after.steps.iter().take(2).cloned().collect(), ..*after };
        let all = self.value(&level.key("events")).as_array().map_or(0, Vec::len);
        let count = after.parent().parent().as_event().map_or(all, |(_, index)| index);
        (0..count)
            .map(|index| (index.into(), say!(self.text, "event.number", number = index + 1)))
            .collect()
    }

    pub(super) fn name_of(&self, file: DataFile, id: u32) -> String {
        let name = self.value(&Address::record(file, &[id]).key("name")).as_str();
        name.map_or_else(|| format!("{} {id}", file.noun()), str::to_owned)
    }

    /// A value that loading will take, or nearly.
    pub(super) fn first_value(&self, at: &Address, shape: &Shape) -> Value {
        let kind = shape.sole_kind();
        if let Some((first, _)) = self.choices(at, shape).into_iter().flatten().next() {
            return first;
        }
        match (kind, at.name()) {
            (Kind::Flag, _) => true.into(),
            (Kind::Whole(_) | Kind::Number(_), _) => number(self.first_number(at), kind),
            (Kind::Color, _) => "#808080".into(),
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
                "target" => self.workshop.targets(new).first()?.id.0.into(),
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
