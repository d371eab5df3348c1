//! Rows for any value of any file, made from its schema. They go by the keys that a tuner would type.

use serde_json::{Value, json};

use super::command::{Command, Question, Row, turned};
use crate::files::draft::{Address, Document, Step};
use crate::files::load::DataFile;
use crate::files::load::json::{Bounds, Kind, Shape};
use crate::game::menus::menu::RowLook;
use crate::game::workshop::Workshop;
use crate::rules::content::city::Drawing;
use crate::rules::content::{Form as GrownForm, LevelId, Text};

/// Keys that say which record it is, or that are not for a pack to set.
const FIXED: [&str; 6] = ["id", "world", "since", "format", "neighbors", "replaces"];
/// Keys that are shown with another, whether or not they are set.
const COMPANIONS: [(&str, &[&str]); 6] = [
    ("say", &["by"]),
    ("spawn", &["count", "at"]),
    ("fire", &["at"]),
    ("fell", &["count"]),
    ("wrecked", &["count"]),
    ("did", &["count"]),
];
const WITH_SPRITES: [DataFile; 4] =
    [DataFile::Enemies, DataFile::Monuments, DataFile::Monsters, DataFile::Styles];

pub(super) struct Form<'a> {
    pub workshop: &'a Workshop,
    /// The level's map.
    pub drawing: Option<&'a Drawing>,
    pub text: &'a Text,
}

impl Form<'_> {
    pub(super) fn value(&self, at: &Address) -> &Value {
        self.workshop.value(at)
    }

    /// Its name and its help are the catalogue's.
    pub(super) fn action(&self, key: &str, command: Command) -> Row {
        Row::action(self.text.get(key), command).helped(self.text.get(&format!("{key}.help")))
    }

    pub(super) fn setting(&self, key: &str, value: impl Into<String>) -> Row {
        Row::new(self.text.get(key), value).helped(self.text.get(&format!("{key}.help")))
    }

    pub(super) fn yes_or_no(&self, is_on: bool) -> &str {
        self.text.get(if is_on { "panel.yes" } else { "panel.no" })
    }

    pub(super) fn fields(&self, record: &Address, keys: &[&str]) -> Vec<Row> {
        keys.iter().map(|key| self.row(&record.key(key))).collect()
    }

    pub(super) fn row(&self, at: &Address) -> Row {
        let file = at.document.shape();
        let Some((shape, is_required)) = at.shape(&file) else { return Row::heading(at.name()) };
        let value = self.value(at);
        let kind = shape.sole_kind();
        let implied = self.implied(at);
        let shown = if value.is_null() && !implied.is_object() { implied } else { value };
        let about = shape.about.clone().or_else(|| at.parent().shape(&file)?.0.about.clone());
        let mut row =
            Row::new(at.name(), self.summary(at, shape, shown)).helped(about.unwrap_or_default());
        row.look = if value.is_null() { RowLook::Unset } else { RowLook::Plain };
        row.clear =
            (!is_required && !value.is_null()).then(|| Command::Set(vec![(at.clone(), None)]));
        if let Some((level, index)) = at.as_event() {
            row.clear = Some(Command::RemoveEvent(level, index));
        }
        let set = |value: Value| Command::Set(self.edits(at, value));
        let first = || self.first_value(at, shape);
        let ask = Command::Ask(Question::Value(at.clone()));
        match (self.choices(at, kind), kind) {
            (Some(options), _) => {
                // A plan that is left out is the first.
                let unset = (at.name() == "plan").then_some(0);
                let place = options.iter().position(|it| it.0 == *value).or(unset);
                row.value = place.map_or(row.value, |place| options[place].1.clone());
                row.turning(|steps| Some(set(turned(&options, place, steps)?.0)))
            }
            (_, Kind::Flag) => row.turning(|_| Some(set((*shown != true).into()))),
            (_, Kind::Whole(_) | Kind::Number(_)) => {
                let step = |steps: i32| match shown["times"].as_f64() {
                    Some(factor) => {
                        json!({"times": ((factor * 10.0).round() + f64::from(steps)).max(0.0) / 10.0})
                    }
                    None => {
                        shown.as_f64().map_or_else(first, |it| stepped(it, steps, at.name(), kind))
                    }
                };
                row.turning(|steps| Some(set(step(steps)))).confirming(ask)
            }
            (_, Kind::Record(members))
                if value.is_null() && members.iter().any(|it| it.required) =>
            {
                row.confirming(Command::Open(at.clone(), vec![(at.clone(), Some(first()))]))
            }
            (_, Kind::Record(_) | Kind::List(..)) => row.confirming(Command::open(at.clone())),
            _ => row.confirming(ask),
        }
    }

    /// All that a record or a list holds.
    pub(super) fn page(&self, at: &Address) -> Vec<Row> {
        let file = at.document.shape();
        match (at.shape(&file).map(|it| it.0.sole_kind()), at.document, &at.steps[..]) {
            (Some(Kind::List(..)), Document::Data(file), [_]) if !file.record_keys().is_empty() => {
                self.records(file)
            }
            (Some(Kind::List(..)), ..) => self.entries(at),
            (_, _, [.., Step::Key(key), Step::Index(_)]) if key == "events" => self.event(at),
            (Some(Kind::Record(members)), document, steps) => {
                let keys = members.iter().map(|it| &*it.key).filter(|key| !FIXED.contains(key));
                let keys = keys.filter(|&key| key != "version" || document == Document::Manifest);
                let own = match (document, steps) {
                    (Document::Data(file), [_, Step::Record(ids)]) => {
                        self.record_actions(file, ids[0].1)
                    }
                    _ => Vec::new(),
                };
                own.into_iter().chain(self.fields(at, &Vec::from_iter(keys))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// With a row to add one.
    pub(super) fn entries(&self, list: &Address) -> Vec<Row> {
        let file = list.document.shape();
        let count = self.value(list).as_array().map_or(0, Vec::len);
        let name = |index: usize| match GrownForm::GROWN.get(index) {
            Some(form) if list.name() == "growth" => form.name().to_owned(),
            _ => index.to_string(),
        };
        let mut rows: Vec<_> = (0..count)
            .map(|index| Row { name: name(index), ..self.row(&list.index(index)) })
            .collect();
        if let Some((shape, Kind::List(shapes, length))) =
            list.shape(&file).map(|it| (it.0, it.0.sole_kind()))
            && let Some(entry) = shapes.first()
            && count < *length.end()
        {
            let at = list.index(count);
            let edits = self.edits(&at, self.first_value(&at, entry));
            let is_record = matches!(entry.sole_kind(), Kind::Record(_));
            let command = if is_record { Command::Open(at, edits) } else { Command::Set(edits) };
            let help = shape.about.clone().unwrap_or_default();
            rows.push(Row::action(self.text.get("editor.add"), command).helped(help));
        }
        rows
    }

    fn records(&self, file: DataFile) -> Vec<Row> {
        let rows = self.workshop.ids(file).into_iter().map(|id| {
            let row = self.row(&Address::record(file, &[id]));
            let row = row.helped(self.text.get("editor.record.help"));
            Row { name: self.name_of(file, id), value: id.to_string(), ..row }
        });
        rows.collect()
    }

    fn record_actions(&self, file: DataFile, id: u32) -> Vec<Row> {
        let new = self.workshop.next_id(file);
        let at = Address::record(file, &[new]);
        let name = format!("{:.16} 2", self.name_of(file, id));
        let mut whole = self.value(&Address::record(file, &[id])).clone();
        let is_replaced = self.workshop.replaces(file);
        if let Some(fields) = whole.as_object_mut() {
            fields.retain(|key, _| key != "since" && key != "id");
            fields.insert("name".into(), name.as_str().into());
        }
        let record = if is_replaced { whole } else { json!({"like": id, "name": name}) };
        let mut rows = Vec::new();
        if file.record_keys() == ["id"] && file != DataFile::Levels {
            rows.push(
                self.action("editor.copy", Command::Open(at.clone(), vec![(at, Some(record))])),
            );
        }
        if WITH_SPRITES.contains(&file) {
            rows.push(self.action("editor.sprites", Command::CopySheets(file, id)));
        }
        rows
    }

    /// Its condition and its actions on one page, with only what they use.
    fn event(&self, at: &Address) -> Vec<Row> {
        let when = at.key("when");
        let acts = at.key("do");
        let open = |key: &str, at: Address| Row::action(self.text.get(key), Command::open(at));
        let mut rows = vec![Row::heading("when")];
        rows.extend(self.fields_in_use(&when));
        rows.push(open("editor.condition", when));
        rows.push(Row::heading("do"));
        let count = self.value(&acts).as_array().map_or(0, Vec::len);
        for act in (0..count).map(|index| acts.index(index)) {
            let mut own = self.fields_in_use(&act);
            // Clearing an action's only key takes the action out.
            if self.value(&act).as_object().is_some_and(|it| it.len() <= 1) && count > 1 {
                own.extend(own.is_empty().then(|| self.row(&act)));
                own.iter_mut()
                    .filter(|it| it.clear.is_some())
                    .for_each(|it| it.clear = self.row(&act).clear);
            }
            rows.extend(own);
        }
        rows.push(open("editor.action", acts.index(count)));
        rows.extend(self.fields(at, &["every", "times", "unless"]));
        rows.extend(at.as_event().map(|(level, index)| self.place_row(level, index)));
        rows
    }

    /// Turning it moves the event up or down the level's list.
    fn place_row(&self, level: LevelId, from: usize) -> Row {
        let count = self.workshop.event_count(level);
        let moved = |steps: i32| {
            let to = from.checked_add_signed(steps as isize).filter(|&to| to < count)?;
            Some(Command::MoveEvent { level, from, to })
        };
        self.setting("editor.place", from.to_string()).turning(moved)
    }

    fn fields_in_use(&self, record: &Address) -> Vec<Row> {
        let fields = self.value(record).as_object().into_iter().flatten();
        let mut keys: Vec<&str> = fields.map(|(key, _)| key.as_str()).collect();
        let companions = COMPANIONS.iter().filter(|it| self.value(record).get(it.0).is_some());
        for key in companions.flat_map(|it| it.1) {
            if !keys.contains(key) {
                keys.push(key);
            }
        }
        self.fields(record, &keys)
    }

    /// In a few words, with names for ids.
    fn summary(&self, at: &Address, shape: &Shape, value: &Value) -> String {
        const MOST: usize = 6;
        match (value, shape.sole_kind()) {
            (Value::Null, _) => "–".into(),
            (Value::Bool(is_on), _) => self.yes_or_no(*is_on).into(),
            (Value::String(text), _) => text.clone(),
            (Value::Array(entries), Kind::List(shapes, _)) => {
                let shaped = entries.iter().zip(shapes.iter().cycle()).enumerate().take(MOST);
                let parts =
                    shaped.map(|(index, (it, shape))| self.summary(&at.index(index), shape, it));
                parts.collect::<Vec<_>>().join(", ")
            }
            (Value::Object(fields), Kind::Record(members)) => {
                let parts = fields.iter().take(MOST).filter_map(|(key, field)| {
                    let shape = &members.iter().find(|it| *it.key == **key)?.shape;
                    let words = self.summary(&at.key(key), shape, field);
                    let is_bare = key == "when" || key == "do";
                    Some(if is_bare { words } else { format!("{key} {words}") })
                });
                Vec::from_iter(parts).join(if fields.contains_key("do") { " → " } else { ", " })
            }
            (_, kind) => {
                let name = self.choices(at, kind).into_iter().flatten().find(|it| it.0 == *value);
                name.map_or_else(|| plain_number(value), |it| it.1)
            }
        }
    }
}

/// Without a point that it does not need. A factor starts with an x.
pub(super) fn plain_number(value: &Value) -> String {
    if let Some(factor) = value.get("times") {
        return format!("x{}", plain_number(factor));
    }
    match value.as_f64() {
        Some(number) if value.is_f64() => (number as f32).to_string(),
        _ => value.to_string(),
    }
}

/// One step up or down, which is longer the larger the number is.
fn stepped(from: f64, steps: i32, key: &str, kind: &Kind) -> Value {
    // The step down from 10 is that of the numbers below it.
    let size = (from + f64::from(steps.min(0)) * 0.001).abs();
    let stride = match kind {
        _ if size >= 10_000.0 => 1000.0,
        _ if size >= 1000.0 && key != "size" && key != "length" => 100.0,
        _ if size >= 200.0 || ["destructGoal", "growth"].contains(&key) => 10.0,
        Kind::Whole(_) => 1.0,
        _ if size < 2.0 => 0.1,
        _ if size < 10.0 => 0.5,
        _ if size < 30.0 => 1.0,
        _ => 5.0,
    };
    number(from + stride * f64::from(steps), kind)
}

/// Within its range, and without a point if it needs none.
pub(super) fn number(wanted: f64, kind: &Kind) -> Value {
    let (least, most) = match kind {
        Kind::Whole(range) => (*range.start() as f64, *range.end() as f64),
        Kind::Number(Bounds { least, above, most, .. }) => {
            (least.or(above.map(|it| it + 0.1)).unwrap_or(f64::MIN), most.unwrap_or(f64::MAX))
        }
        _ => (wanted, wanted),
    };
    let value = ((wanted * 1000.0).round() / 1000.0).max(least).min(most);
    if value.fract() == 0.0 || matches!(kind, Kind::Whole(_)) {
        (value as i64).into()
    } else {
        value.into()
    }
}
