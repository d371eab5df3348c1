//! A level's events: each as a sentence, and its own page of rows.

use serde_json::Value;

use super::command::{Choice, Command, Row};
use super::form::Form;
use crate::files::draft::Address;
use crate::game::menus::menu::RowLook;
use crate::rules::content::{LevelId, MOST_TRIGGERS, say};
use crate::view::art::wrap;

/// Keys that only qualify another. They are shown with it, whether or not they are set.
const COMPANIONS: [(&str, &[&str]); 9] = [
    ("say", &["by"]),
    ("spawn", &["count", "at"]),
    ("fire", &["at"]),
    ("people", &["at"]),
    ("barrage", &["at"]),
    ("effect", &["at"]),
    ("fell", &["count"]),
    ("wrecked", &["count"]),
    ("did", &["count"]),
];
/// Letters in a line of a sentence, and the lines that a list gives one.
const COLUMNS: usize = 31;
const MOST_LINES: usize = 4;

fn address(level: LevelId, index: usize) -> Address {
    Address::level(level).key("events").index(index)
}

impl Form<'_> {
    /// With a row to add one.
    pub(super) fn events(&self, level: LevelId) -> Vec<Row> {
        let count = self.workshop.event_count(level);
        let mut rows = Vec::new();
        for index in 0..count {
            let sentence = format!("{}. {}", index + 1, self.sentence(&address(level, index)));
            let mut lines = wrap(&sentence, COLUMNS).take(MOST_LINES);
            let row = Row::new(lines.next().unwrap_or_default(), "").helped(&sentence);
            let clear = Some(Command::RemoveEvent(level, index));
            rows.push(Row { clear, ..row.confirming(Command::open(address(level, index))) });
            rows.extend(lines.map(|line| Row { look: RowLook::Overflow, ..Row::new(line, "") }));
        }
        rows.extend(
            (count < MOST_TRIGGERS)
                .then(|| self.action("editor.newEvent", Command::Choose(Choice::NewEvent(level)))),
        );
        rows
    }

    /// Its condition and its actions on one page, with only what they use.
    pub(super) fn event(&self, level: LevelId, index: usize) -> Vec<Row> {
        let at = address(level, index);
        let when = at.key("when");
        let acts = at.key("do");
        let sentence = self.sentence(&at);
        let lines = wrap(&sentence, COLUMNS).take(2 * MOST_LINES);
        let mut rows: Vec<Row> =
            lines.map(|line| Row { look: RowLook::Overflow, ..Row::new(line, "") }).collect();
        rows.push(Row::heading(self.text.get("event.when")));
        rows.extend(self.fields_in_use(&when));
        rows.push(self.action("editor.condition", Command::open(when)));
        rows.push(Row::heading(self.text.get("event.do")));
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
        rows.push(self.action("editor.action", Command::open(acts.index(count))));
        rows.extend(self.fields(&at, &["every", "times", "unless"]));
        if self.workshop.event_count(level) < MOST_TRIGGERS {
            rows.push(self.action("editor.copyEvent", Command::CopyEvent(level, index)));
        }
        rows.push(self.order_row(level, index));
        rows
    }

    /// Such as "At 20 s: 3 × tank come, at the docks."
    fn sentence(&self, event: &Address) -> String {
        let text = self.text;
        let acts = event.key("do");
        let count = self.value(&acts).as_array().map_or(0, Vec::len);
        let deeds: Vec<_> =
            (0..count).flat_map(|index| self.clauses(&acts.index(index), "do")).collect();
        let mut when = self.clauses(&event.key("when"), "when").join(text.get("event.and"));
        for key in ["every", "times"].into_iter().filter(|key| !self.value(event)[key].is_null()) {
            when += &say!(text, format!("event.{key}"), value = self.row(&event.key(key)).value);
        }
        if !self.value(event)["unless"].is_null() {
            let unless = self.clauses(&event.key("unless"), "when").join(text.get("event.and"));
            when += &say!(text, "event.unless", value = unless);
        }
        let sentence = say!(text, "event.sentence", when = when, deeds = deeds.join("; "));
        let sentence = sentence.replace(".”.", ".”");
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    /// One for each key of a condition or an action, with the keys that qualify it. `part` says which it is.
    fn clauses(&self, record: &Address, part: &str) -> Vec<String> {
        let fields = self.value(record);
        let shown = |key: &str| self.row(&record.key(key)).value;
        let qualifier = |key: &str| match fields[key] {
            Value::Null => String::new(),
            _ => say!(self.text, format!("event.{part}.with.{key}"), value = shown(key)),
        };
        let keys = fields.as_object().into_iter().flat_map(|it| it.keys());
        let clauses = keys.filter_map(|key| {
            let variant = match (key.as_str(), &fields[key]) {
                ("seconds", _) if !fields["after"].is_null() => ".later",
                ("say", _) if !fields["by"].is_null() => ".by",
                (_, Value::Bool(false)) => ".not",
                _ => "",
            };
            let line = format!("event.{part}.{key}{variant}");
            self.text.find(&line)?;
            let value = match key.as_str() {
                "goal" => self.row(&record.key(key).key("type")).value,
                "tide" => self.row(&record.key(key).key("of")).value,
                "effect" => self.row(&record.key(key).key("does")).value,
                _ => shown(key),
            };
            let number = fields["count"].as_u64().unwrap_or(1);
            Some(say!(
                self.text,
                line,
                value = value,
                number = number,
                by = qualifier("by"),
                at = qualifier("at"),
                within = qualifier("in")
            ))
        });
        clauses.collect()
    }

    /// Turning it moves the event up or down the level's list.
    fn order_row(&self, level: LevelId, from: usize) -> Row {
        let count = self.workshop.event_count(level);
        let moved = |steps: i32| {
            let to = from.checked_add_signed(steps as isize).filter(|&to| to < count)?;
            Some(Command::MoveEvent { level, from, to })
        };
        self.setting("editor.place", (from + 1).to_string()).turning(moved)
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
}
