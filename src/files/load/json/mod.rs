//! The one reader of JSON files, as people really save them.
//!
//! Bytes are decoded (`encoding`) and parsed (`syntax`). The tree is then made to `conform` to the
//! `shape` that the target type's schema describes, which gives `Item`s: clean values that know
//! where they were written. Serde sees only those.

mod conform;
mod encoding;
mod item;
mod patch;
mod scalar;
mod shape;
mod spelling;
mod syntax;

use std::rc::Rc;

pub(crate) use encoding::{decode, encode_like};
pub(crate) use item::Item;
pub(crate) use patch::Change;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use serde_json::Value;
pub(crate) use shape::{AMENDABLE, Bounds, Kind, NAMES, Shape};
pub(crate) use spelling::{nearest, same_name, same_word};
pub(crate) use syntax::tree;

use super::report::{Problem, Problems, Report};
use super::source::{Place, Source};
use crate::files::bundle::Bundle;

/// Reads one file into a `T`, with every leniency and error that the data files have.
pub fn parse<T: JsonSchema + DeserializeOwned>(file_name: &str, bytes: &[u8]) -> Result<T, Report> {
    let mut problems = Problems::default();
    let source = problems.keep(decode(file_name, bytes));
    let item = source.and_then(|source| read(&source, &shape_of::<T>(), &mut problems));
    let value = item.and_then(|item| item.build(&mut problems));
    problems.judge(value).map(|(value, _)| value)
}

/// As much of a file as is right. There is nothing only if its syntax is wrong.
pub(crate) fn read(source: &Rc<Source>, shape: &Shape, problems: &mut Problems) -> Option<Item> {
    let tree = problems.keep(tree(source))?;
    Some(conform::conform(source, &tree, shape, problems))
}

/// In draft 7, which editors know best, and with no references to follow.
pub(crate) fn schema_of<T: JsonSchema>() -> Schema {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>()
}

pub(crate) fn shape_of<T: JsonSchema>() -> Shape {
    Shape::of(schema_of::<T>().as_value())
}

/// As much of one of a bundle's files as is right.
pub(super) fn read_in(
    bundle: &Bundle,
    name: &str,
    shape: &Shape,
    problems: &mut Problems,
) -> Option<Item> {
    let path = bundle.path().join(name).display().to_string();
    let bytes = bundle.read(name).map_err(|cause| unreadable(&Place::whole(&path), &cause));
    let source = problems.keep(bytes.and_then(|bytes| decode(&path, &bytes)))?;
    read(&source, shape, problems)
}

pub(crate) fn unreadable(at: &Place, cause: &std::io::Error) -> Problem {
    let help = "make it a file that you can read, or remove it";
    Problem::error(at, format!("cannot read the file: {cause}"), help)
}

/// As much of a file as is right, with `null` for the rest.
pub(crate) fn loosely<T: JsonSchema>(bytes: &[u8]) -> Value {
    let source = decode("", bytes).ok();
    let item = source.and_then(|it| read(&it, &shape_of::<T>(), &mut Problems::default()));
    item.map_or(Value::Null, |item| item.loosely())
}

/// What to write instead, if loading would not take a value.
pub(crate) fn complaint(value: &Value, shape: &Shape) -> Option<String> {
    let mut problems = Problems::default();
    read(&decode("", value.to_string().as_bytes()).ok()?, shape, &mut problems);
    Some(problems.into_report().findings().first()?.help.replace(" in quotes", ""))
}
