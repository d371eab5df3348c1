//! Rows for any value of any file, made from its schema.

use serde_json::{Value, json};

use super::command::{Choice, Command, Question, Row, turned};
use super::labels::{help, label, label_of_key};
use super::numbers::{plain_number, stepped};
use crate::files::draft::{Address, Document, Step};
use crate::files::load::DataFile;
use crate::files::load::json::{Kind, Shape};
use crate::game::menus::menu::RowLook;
use crate::game::workshop::Workshop;
use crate::rules::content::city::Drawing;
use crate::rules::content::{Form as GrownForm, Text};

/// Keys that say which record it is, or that are not for a pack to set.
const FIXED: [&str; 6] = ["id", "world", "since", "format", "neighbors", "replaces"];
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
        let about = help(self.text, at, &about.unwrap_or_default());
        let mut row = Row::new(label(self.text, at), self.summary(at, shape, shown)).helped(about);
        row.look = if value.is_null() { RowLook::Unset } else { RowLook::Plain };
        row.clear =
            (!is_required && !value.is_null()).then(|| Command::Set(vec![(at.clone(), None)]));
        let set = |value: Value| Command::Set(self.edits(at, value));
        let first = || self.first_value(at, shape);
        let ask = Command::Ask(Question::Value(at.clone()));
        match (self.choices(at, shape), kind) {
            (Some(options), _) => {
                // A plan that is left out is the first.
                let unset = (at.name() == "plan").then_some(0);
                let place = options.iter().position(|it| it.0 == *value).or(unset);
                row.value = place.map_or(row.value, |place| options[place].1.clone());
                let row = row.confirming(Command::Choose(Choice::Value(at.clone())));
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
            _ if let Some((level, index)) = at.as_event() => self.event(level, index),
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
        let entry = |index: usize| {
            let at = list.index(index);
            let row = self.row(&at);
            match GrownForm::GROWN.get(index) {
                Some(form) if list.name() == "growth" => Row { name: form.name().into(), ..row },
                _ if at.shape(&file).is_some_and(|it| it.0.names.is_some()) => {
                    Row { name: row.value, value: String::new(), turns: [None, None], ..row }
                }
                _ => Row { name: (index + 1).to_string(), ..row },
            }
        };
        let mut rows: Vec<_> = (0..count).map(entry).collect();
        if let Some((shape, Kind::List(shapes, length))) =
            list.shape(&file).map(|it| (it.0, it.0.sole_kind()))
            && let Some(entry) = shapes.first()
            && count < *length.end()
        {
            let at = list.index(count);
            let edits = self.edits(&at, self.first_value(&at, entry));
            let command = match entry.sole_kind() {
                Kind::Record(_) => Command::Open(at, edits),
                _ if self.choices(&at, entry).is_some() => Command::Choose(Choice::Value(at)),
                _ => Command::Set(edits),
            };
            let about = help(self.text, list, shape.about.as_deref().unwrap_or_default());
            rows.push(Row::action(self.text.get("editor.add"), command).helped(about));
        }
        rows
    }

    fn records(&self, file: DataFile) -> Vec<Row> {
        let rows = self.workshop.ids(file).into_iter().map(|id| {
            let row = self.row(&Address::record(file, &[id]));
            let row = row.helped(format!("{}  [id {id}]", self.text.get("editor.record.help")));
            Row { name: self.name_of(file, id), value: String::new(), ..row }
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

    /// In a few words, with names for ids.
    pub(super) fn summary(&self, at: &Address, shape: &Shape, value: &Value) -> String {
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
                    Some(format!(
                        "{} {}",
                        label_of_key(self.text, key),
                        self.summary(&at.key(key), shape, field)
                    ))
                });
                parts.collect::<Vec<_>>().join(", ")
            }
            _ => {
                let named = shape.names.as_deref().and_then(DataFile::called).zip(value.as_u64());
                let name = named.map(|(file, id)| self.name_of(file, id as u32));
                let option = || {
                    self.choices(at, shape)?.into_iter().find(|it| it.0 == *value).map(|it| it.1)
                };
                name.or_else(option).unwrap_or_else(|| plain_number(value))
            }
        }
    }
}
