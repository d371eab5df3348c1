//! Sets one value in the text of a JSON file, and changes not a byte besides.

use jsonc_parser::ParseOptions;
use jsonc_parser::ast::{Array, Object, Value as Written};
use jsonc_parser::common::Ranged;
use jsonc_parser::cst::{CstInputValue, CstRootNode};
use serde_json::{Map, Value};

use super::address::{Address, Step};
use crate::files::load::json::{self, same_word};

/// A record that is longer than this many characters is given several lines.
const WIDTH: usize = 96;

/// The file with the value at an address set, or with `None` taken out. `layered` is the file as
/// it is over those below it, from which a list is copied that this one does not have yet.
/// Nothing if the file's syntax is wrong.
pub(crate) fn spliced(
    file: &[u8],
    at: &Address,
    value: Option<&Value>,
    layered: &Value,
) -> Option<Vec<u8>> {
    let source = json::decode("", file).ok()?;
    let tree = json::tree(&source).ok()?;
    let text = Splicer { text: &source.text, value }.within(&tree, &at.steps, layered)?;
    Some(json::encode_like(file, &text))
}

/// The text of a file with a value set to just this text, or with `None` taken out. What holds the
/// value must be there already.
pub(super) fn with_text(file: &str, steps: &[Step], value: Option<&str>) -> Option<String> {
    // Splicing finds the value its place and its commas, and the text then takes that place.
    let stand_in = value.map(|_| Value::Object(Map::new()));
    let source = json::decode("", file.as_bytes()).ok()?;
    let tree = json::tree(&source).ok()?;
    let splicer = Splicer { text: &source.text, value: stand_in.as_ref() };
    let mut text = splicer.within(&tree, steps, &Value::Null)?;
    if let Some(value) = value {
        let source = json::decode("", text.as_bytes()).ok()?;
        let place = find(&json::tree(&source).ok()?, steps, &source.text)?.range();
        text.replace_range(place.start..place.end, value);
    }
    Some(text)
}

pub(super) fn find<'a>(
    root: &'a Written<'a>,
    steps: &[Step],
    text: &str,
) -> Option<&'a Written<'a>> {
    steps.iter().try_fold(root, |written, step| Some(child(written, step, text)?.1))
}

struct Splicer<'a> {
    text: &'a str,
    value: Option<&'a Value>,
}

impl Splicer<'_> {
    fn within(&self, written: &Written, steps: &[Step], layered: &Value) -> Option<String> {
        let (step, rest) = steps.split_first()?;
        let below = step.within(layered);
        let child = child(written, step, self.text).or_else(|| named_child(written, step, below));
        // A list that the file only amends is not open: it is written out whole.
        let is_open = |it: &Written| match rest.first() {
            Some(Step::Key(_)) => it.as_object().is_some(),
            Some(_) => it.as_array().is_some(),
            None => false,
        };
        if let Some((_, child)) = child.filter(|it| is_open(it.1)) {
            return self.within(child, rest, below);
        }
        let new = self.fresh(step, rest, below);
        let (start, end) = match (child, &new) {
            (Some((_, old)), Some(_)) => (old.start(), old.end()),
            _ => (written.start(), written.end()),
        };
        let old = &self.text[start..end];
        let indent = indent_at(self.text, start);
        let part = match (written, step, child, new) {
            (.., Some((_, old)), Some(new)) => replacement(old, &new, self.text),
            (_, _, None, None) => old.to_owned(),
            (Written::Object(object), Step::Key(key), _, new) => {
                with_key(old, object, key, new.as_ref(), indent)?
            }
            (Written::Array(array), _, None, Some(new)) => with_entry(old, array, &new, indent)?,
            (Written::Array(_), _, Some((index, _)), None) => without_entry(old, index)?,
            _ => return None,
        };
        Some([&self.text[..start], &part, &self.text[end..]].concat())
    }

    /// The least that the file needs under `step`, where it has nothing yet.
    fn fresh(&self, step: &Step, rest: &[Step], below: &Value) -> Option<Value> {
        let inner = match rest.split_first() {
            None => self.value.cloned(),
            Some((next @ Step::Key(key), rest)) => {
                let field = self.fresh(next, rest, next.within(below))?;
                Some(Map::from_iter([(key.clone(), field)]).into())
            }
            Some((next @ Step::Record(_), rest)) => {
                Some(vec![self.fresh(next, rest, next.within(below))?].into())
            }
            Some(_) => Some(changed(below.clone(), rest, self.value)),
        };
        let Step::Record(keys) = step else { return inner };
        let mut record = Map::from_iter(keys.iter().map(|&(key, id)| (key.to_owned(), id.into())));
        record.extend(inner?.as_object()?.clone());
        Some(record.into())
    }
}

/// A plain value with one of its parts set or taken out.
fn changed(mut whole: Value, steps: &[Step], value: Option<&Value>) -> Value {
    let Some((step, rest)) = steps.split_first() else { return value.cloned().unwrap_or_default() };
    let part = changed(step.within(&whole).clone(), rest, value);
    if let Step::Key(key) = step {
        let mut fields = whole.as_object_mut().map(std::mem::take).unwrap_or_default();
        fields.insert(key.clone(), part);
        fields.retain(|_, it| !it.is_null());
        return fields.into();
    }
    let mut entries = whole.as_array_mut().map(std::mem::take).unwrap_or_default();
    match step.position_in(&entries) {
        Some(index) => entries[index] = part,
        None => entries.push(part),
    }
    entries.retain(|it| !it.is_null());
    entries.into()
}

pub(super) fn child<'a>(
    written: &'a Written<'a>,
    step: &Step,
    text: &str,
) -> Option<(usize, &'a Written<'a>)> {
    match (written, step) {
        (Written::Object(object), Step::Key(key)) => {
            let index = object.properties.iter().position(|it| same_word(it.name.as_str(), key))?;
            Some((index, &object.properties[index].value))
        }
        (Written::Array(array), Step::Index(index)) => Some((*index, array.elements.get(*index)?)),
        (Written::Array(array), Step::Record(keys)) => {
            array.elements.iter().enumerate().find(|(_, record)| {
                let number =
                    |key: &str| number_in(child(record, &Step::Key(key.into()), text)?.1, text);
                keys.iter().all(|&(key, id)| number(key) == Some(id.into()))
            })
        }
        _ => None,
    }
}

/// The record whose `id` is written as its name.
fn named_child<'a>(
    written: &'a Written<'a>,
    step: &Step,
    record: &Value,
) -> Option<(usize, &'a Written<'a>)> {
    let Step::Record(_) = step else { return None };
    let name = record["name"].as_str()?;
    let is_it = |it: &Written| {
        let id = it.as_object().and_then(|it| it.get_string("id"));
        id.is_some_and(|id| json::same_name(&id.value, name))
    };
    written.as_array()?.elements.iter().enumerate().find(|(_, it)| is_it(it))
}

/// It may be in quotes.
pub(super) fn number_in(written: &Written, text: &str) -> Option<f64> {
    written.text(text).trim_matches('"').trim().parse().ok()
}

/// A number that was in quotes stays in them, and one that is the same stays as it was written.
fn replacement(old: &Written, new: &Value, text: &str) -> String {
    match (old, number_in(old, text)) {
        (_, Some(was)) if new.as_f64() == Some(was) && was < 1e15 => old.text(text).to_owned(),
        (Written::StringLit(_), Some(_)) if new.is_number() => format!("\"{new}\""),
        _ => indented(new, indent_at(text, old.start())),
    }
}

fn with_key(
    record: &str,
    written: &Object,
    key: &str,
    value: Option<&Value>,
    indent: &str,
) -> Option<String> {
    let root = CstRootNode::parse(record, &ParseOptions::default()).ok()?;
    let object = root.object_value()?;
    let Some(value) = value else {
        let index = written.properties.iter().position(|it| same_word(it.name.as_str(), key))?;
        object.properties().into_iter().nth(index)?.remove();
        return Some(root.to_string());
    };
    let new = indented(value, &format!("{indent} "));
    let Some(last) = written.properties.last() else {
        return Some(format!("{{\"{key}\": {new}{}", &record[1..]));
    };
    let [start, end] = [last.start(), last.end()].map(|offset| offset - written.start());
    let gap = &record[record[..start].trim_end().len()..start];
    if gap.contains('\n') {
        object.append(key, raw(new));
        return Some(root.to_string());
    }
    // `append` would break a record of one line into a line for each key.
    let colon = &record[last.name.end() - written.start()..last.value.start() - written.start()];
    let space = if colon.ends_with(' ') { " " } else { "" };
    let is_full =
        record[..end].rsplit('\n').next().is_some_and(|line| line.len() + new.len() > 2 * WIDTH);
    let gap = if written.properties.len() == 1 { space } else { gap };
    let gap = if is_full { &format!("\n{indent} ") } else { gap };
    Some(format!("{},{gap}\"{key}\":{space}{new}{}", &record[..end], &record[end..]))
}

fn with_entry(list: &str, written: &Array, value: &Value, indent: &str) -> Option<String> {
    if written.elements.is_empty() && list[1..list.len() - 1].trim().is_empty() {
        return Some(indented(&vec![value.clone()].into(), indent));
    }
    let root = CstRootNode::parse(list, &ParseOptions::default()).ok()?;
    root.array_value()?.append(raw(indented(value, &format!("{indent} "))));
    Some(root.to_string())
}

fn without_entry(list: &str, index: usize) -> Option<String> {
    let root = CstRootNode::parse(list, &ParseOptions::default()).ok()?;
    root.array_value()?.elements().into_iter().nth(index)?.remove();
    Some(root.to_string())
}

/// A number is the one thing that the parser writes just as it is given.
fn raw(text: String) -> CstInputValue {
    CstInputValue::Number(text)
}

/// Of the line that an offset is on.
fn indent_at(text: &str, offset: usize) -> &str {
    let line = &text[text[..offset].rfind('\n').map_or(0, |end| end + 1)..offset];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// A whole file.
pub(crate) fn laid_out(value: &Value) -> String {
    indented(value, "")
}

/// As a tuner would write it: a list of records has a line for each, unless it is short.
fn indented(value: &Value, indent: &str) -> String {
    let inner = format!("{indent} ");
    match value {
        Value::Array(entries) => {
            let parts: Vec<_> = entries.iter().map(|it| indented(it, &inner)).collect();
            let is_tall =
                entries.iter().any(|it| ["id", "when"].iter().any(|key| it.get(key).is_some()));
            if is_tall {
                format!("[\n{inner}{}\n{indent}]", parts.join(&format!(",\n{inner}")))
            } else {
                format!("[{}]", parts.join(", "))
            }
        }
        Value::Object(fields) => {
            let mut lines = vec![String::new()];
            for (key, field) in fields {
                let part = format!("{}: {}", Value::from(key.as_str()), indented(field, &inner));
                match lines.last_mut() {
                    Some(line) if line.is_empty() => *line = part,
                    Some(line) if line.len() + part.len() < WIDTH => *line += &format!(", {part}"),
                    _ => lines.push(part),
                }
            }
            format!("{{{}}}", lines.join(&format!(",\n{inner}")))
        }
        scalar => scalar.to_string(),
    }
}
