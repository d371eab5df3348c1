//! Rows for any value of any file, made from its schema. They go by the keys that a tuner would type.

use serde_json::{Value, json};

use super::choices::{Choices, stepped};
use super::command::{Command, Question, Row, turned};
use crate::files::draft::{Address, Document, Step};
use crate::files::load::DataFile;
use crate::files::load::json::{Kind, Shape};
use crate::game::menus::menu::RowLook;
use crate::rules::content::{Form as GrownForm, LevelId, Text, say};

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
    pub choices: Choices<'a>,
    pub text: &'a Text,
}

impl Form<'_> {
    pub(super) fn value(&self, at: &Address) -> &Value {
        self.choices.workshop.value(at)
    }

    pub(super) fn fields(&self, record: &Address, keys: &[&str]) -> Vec<Row> {
        keys.iter().map(|key| self.row(&record.key(key))).collect()
    }

    pub(super) fn row(&self, at: &Address) -> Row {
        let file = at.document.shape();
        let Some((shape, is_required)) = at.shape(&file) else { return Row::heading(at.name()) };
        let value = self.value(at);
        let kind = shape.sole_kind();
        let shown = Some(self.choices.implied(at))
            .filter(|it| value.is_null() && !it.is_object())
            .unwrap_or(value);
        let about = shape.about.clone().or_else(|| at.parent().shape(&file)?.0.about.clone());
        let mut row =
            Row::new(at.name(), self.summary(at, shape, shown)).helped(about.unwrap_or_default());
        row.look = if value.is_null() { RowLook::Unset } else { RowLook::Plain };
        row.clear =
            (!is_required && !value.is_null()).then(|| Command::Set(vec![(at.clone(), None)]));
        if let Some((level, index)) = at.as_event() {
            row.clear = Some(Command::RemoveEvent(level, index));
        }
        let set = |value: Value| Command::Set(self.choices.edits(at, value));
        let first = || self.choices.first_value(at, shape);
        let ask = Some(Command::Ask(Question::Value(at.clone())));
        match (self.choices.of(at, kind), kind) {
            (Some(options), _) => {
                // A plan that is left out is the first.
                let place = options
                    .iter()
                    .position(|it| it.0 == *value)
                    .or((at.name() == "plan").then_some(0));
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
                Row { confirm: ask, ..row.turning(|steps| Some(set(step(steps)))) }
            }
            (_, Kind::Record(members))
                if value.is_null() && members.iter().any(|it| it.required) =>
            {
                Row {
                    confirm: Some(Command::Open(at.clone(), vec![(at.clone(), Some(first()))])),
                    ..row
                }
            }
            (_, Kind::Record(_) | Kind::List(..)) => {
                Row { confirm: Some(Command::Open(at.clone(), Vec::new())), ..row }
            }
            _ => Row { confirm: ask, ..row },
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
            let edits = self.choices.edits(&at, self.choices.first_value(&at, entry));
            let is_record = matches!(entry.sole_kind(), Kind::Record(_));
            let command = if is_record { Command::Open(at, edits) } else { Command::Set(edits) };
            rows.push(
                Row::action(self.text.get("editor.add"), command)
                    .helped(shape.about.clone().unwrap_or_default()),
            );
        }
        rows
    }

    fn records(&self, file: DataFile) -> Vec<Row> {
        let rows = self.choices.workshop.ids(file).into_iter().map(|id| {
            let row = self.row(&Address::record(file, &[id]));
            Row {
                name: self.choices.name_of(file, id),
                value: id.to_string(),
                ..row.helped(self.text.get("editor.record.help"))
            }
        });
        rows.collect()
    }

    fn record_actions(&self, file: DataFile, id: u32) -> Vec<Row> {
        let new = self.choices.workshop.next_id(file);
        let at = Address::record(file, &[new]);
        let name = format!("{:.16} 2", self.choices.name_of(file, id));
        let mut whole = self.value(&Address::record(file, &[id])).clone();
        let is_replaced = self.choices.workshop.replaces(file);
        if let Some(fields) = whole.as_object_mut() {
            fields.retain(|key, _| key != "since" && key != "id");
            fields.insert("name".into(), name.as_str().into());
        }
        let record = if is_replaced { whole } else { json!({"like": id, "name": name}) };
        let copy = Row::action(
            self.text.get("editor.copy"),
            Command::Open(at.clone(), vec![(at, Some(record))]),
        );
        let paint = Row::action(self.text.get("editor.sprites"), Command::CopySheets(file, id));
        let copy = (file.record_keys() == ["id"] && file != DataFile::Levels)
            .then(|| copy.helped(self.text.get("editor.copy.help")));
        copy.into_iter()
            .chain(
                WITH_SPRITES
                    .contains(&file)
                    .then(|| paint.helped(self.text.get("editor.sprites.help"))),
            )
            .collect()
    }

    /// Its condition and its actions on one page, with only what they use.
    fn event(&self, at: &Address) -> Vec<Row> {
        let when = at.key("when");
        let acts = at.key("do");
        let open = |key: &str, at: &Address, edits| {
            Row::action(self.text.get(key), Command::Open(at.clone(), edits))
        };
        let mut rows = vec![Row::heading("when")];
        rows.extend(self.fields_in_use(&when));
        rows.push(open("editor.condition", &when, Vec::new()));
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
        let new = acts.index(count);
        rows.push(open("editor.action", &new, Vec::new()));
        rows.extend(self.fields(at, &["every", "times"]));
        rows.extend(at.as_event().map(|(level, index)| self.place_row(level, index)));
        rows
    }

    /// Turning it moves the event up or down the level's list.
    fn place_row(&self, level: LevelId, from: usize) -> Row {
        let count = self.choices.workshop.event_count(level);
        let moved = |steps: i32| {
            let to = from.checked_add_signed(steps as isize).filter(|&to| to < count)?;
            Some(Command::MoveEvent { level, from, to })
        };
        Row::new(self.text.get("editor.place"), from.to_string())
            .helped(self.text.get("editor.place.help"))
            .turning(moved)
    }

    fn fields_in_use(&self, record: &Address) -> Vec<Row> {
        let mut keys: Vec<_> = self
            .value(record)
            .as_object()
            .into_iter()
            .flat_map(|it| it.keys())
            .map(String::as_str)
            .collect();
        for key in COMPANIONS
            .iter()
            .filter(|it| keys.contains(&it.0))
            .flat_map(|it| it.1)
            .collect::<Vec<_>>()
        {
            keys.extend((!keys.contains(key)).then_some(key));
        }
        self.fields(record, &keys)
    }

    /// In a few words, with names for ids.
    fn summary(&self, at: &Address, shape: &Shape, value: &Value) -> String {
        const MOST: usize = 6;
        match (value, shape.sole_kind()) {
            (Value::Null, _) => "–".into(),
            (Value::Bool(is_on), _) => {
                say!(self.text, if *is_on { "panel.yes" } else { "panel.no" })
            }
            (Value::String(text), _) => text.clone(),
            (Value::Array(entries), Kind::List(shapes, _)) => {
                let shaped = entries.iter().zip(shapes.iter().cycle()).enumerate().take(MOST);
                Vec::from_iter(
                    shaped.map(|(index, (it, shape))| self.summary(&at.index(index), shape, it)),
                )
                .join(", ")
            }
            (Value::Object(fields), Kind::Record(members)) => {
                let parts = fields.iter().take(MOST).filter_map(|(key, field)| {
                    let words = self.summary(
                        &at.key(key),
                        &members.iter().find(|it| *it.key == **key)?.shape,
                        field,
                    );
                    Some(if key == "when" || key == "do" {
                        words
                    } else {
                        format!("{key} {words}")
                    })
                });
                Vec::from_iter(parts).join(if fields.contains_key("do") { " → " } else { ", " })
            }
            (_, kind) => {
                let name =
                    self.choices.of(at, kind).into_iter().flatten().find(|it| it.0 == *value);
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
