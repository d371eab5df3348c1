//! The one reader of JSON files, as people really save them.
//!
//! Bytes are decoded (`encoding`) and parsed (`syntax`). The tree is then made to `conform` to the
//! `shape` that the target type's schema describes, which gives `Item`s: clean values that know
//! where they were written. Serde sees only those.

mod conform;
mod encoding;
mod item;
mod scalar;
mod shape;
mod spelling;
mod syntax;

use std::rc::Rc;

pub(crate) use encoding::{decode, encode_like};
pub(crate) use item::Item;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use shape::Shape;
pub(crate) use spelling::{nearest, same_word};
pub(crate) use syntax::tree;

use super::report::{Problems, Report};
use super::source::Source;

/// Reads one file into a `T`, with every leniency and error that the data files have.
pub fn parse<T: JsonSchema + DeserializeOwned>(file_name: &str, bytes: &[u8]) -> Result<T, Report> {
    let mut problems = Problems::default();
    let source = problems.keep(decode(file_name, bytes));
    let item = source.and_then(|source| read(&source, &schema_of::<T>(), &mut problems));
    let value = item.and_then(|item| item.build(&mut problems));
    problems.judge(value).map(|(value, _)| value)
}

/// As much of a file as is right. There is nothing only if its syntax is wrong.
pub(crate) fn read(source: &Rc<Source>, schema: &Schema, problems: &mut Problems) -> Option<Item> {
    let tree = problems.keep(tree(source))?;
    Some(conform::conform(source, &tree, &Shape::of(schema.as_value()), problems))
}

/// In draft 7, which editors know best, and with no references to follow.
pub(crate) fn schema_of<T: JsonSchema>() -> Schema {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>()
}
