//! Walks a parsed tree beside its shape, cleaning what is right and reporting all that is wrong.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use jsonc_parser::ast::{Array, Object, ObjectProp, Value};
use jsonc_parser::common::Ranged;

use super::item::{Body, Item};
use super::scalar::scalar;
use super::shape::{Kind, Member, Shape};
use super::spelling::{is_remark, nearest, same_word, shortened};
use crate::files::load::report::{Problem, Problems};
use crate::files::load::source::{Place, Source};

pub(crate) fn conform(
    source: &Rc<Source>,
    tree: &Value,
    shape: &Shape,
    problems: &mut Problems,
) -> Item {
    Walker { source, problems }.item(tree, shape, Subject::File)
}

/// What a message calls a value.
#[derive(Clone, Copy)]
enum Subject<'a> {
    File,
    Key(&'a str),
    Entry(&'a Subject<'a>),
}

impl fmt::Display for Subject<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => write!(out, "the file"),
            Self::Key(key) => write!(out, "`{}`", shortened(key)),
            Self::Entry(list) => write!(out, "an entry of {list}"),
        }
    }
}

struct Walker<'a> {
    source: &'a Rc<Source>,
    problems: &'a mut Problems,
}

impl Walker<'_> {
    fn item(&mut self, written: &Value, shape: &Shape, subject: Subject) -> Item {
        let place = self.place(written);
        let body = match (written, &shape.kind) {
            (Value::NullKeyword(_), _) if shape.nullable => {
                Ok(Body::Scalar(serde_json::Value::Null))
            }
            (Value::StringLit(text), _) if shape.names.is_some() && is_a_name(&text.value) => {
                Ok(Body::Scalar(text.value.trim().into()))
            }
            (Value::Object(object), Kind::List(shapes, _)) if shape.is_amendable => {
                Ok(self.amendment(object, shapes))
            }
            (_, Kind::Either(options)) => {
                return self.item(written, self.best_fit(written, options), subject);
            }
            (Value::Object(object), Kind::Record(fields)) => Ok(self.record(object, fields)),
            (Value::Object(object), Kind::Map(values)) => Ok(self.map(object, values)),
            (Value::Object(object), Kind::Any) => Ok(self.map(object, shape)),
            (Value::Array(array), Kind::List(shapes, length)) => {
                self.list(array, shapes, length, subject)
            }
            (Value::Array(array), Kind::Any) => self.list(array, &[], &(0..=usize::MAX), subject),
            (_, kind) => scalar(written, kind)
                .map(Body::Scalar)
                .map_err(|fault| format!("is {}, which {fault}", self.quoted(written))),
        };
        let body = body.unwrap_or_else(|complaint| {
            let help = format!("write {}", shape.kind);
            let problem = Problem::error(&place, format!("{subject} {complaint}"), help);
            self.problems.add(problem.noting(shape.about.clone()));
            Body::Wrong
        });
        Item { place, body }
    }

    fn list(
        &mut self,
        array: &Array,
        shapes: &[Shape],
        length: &RangeInclusive<usize>,
        subject: Subject,
    ) -> Result<Body, String> {
        self.problems.is_lacking |= array.elements.len() < *length.start();
        match array.elements.len() {
            count if length.contains(&count) => {}
            0 => return Err("is empty".into()),
            1 => return Err("has 1 entry".into()),
            count => return Err(format!("has {count} entries")),
        }
        let any = Shape::ANY;
        let mut shapes = shapes.iter().cycle();
        let read =
            |entry| self.item(entry, shapes.next().unwrap_or(&any), Subject::Entry(&subject));
        Ok(Body::List(array.elements.iter().map(read).collect()))
    }

    fn record(&mut self, object: &Object, fields: &[Member]) -> Body {
        let mut given: Vec<Option<&ObjectProp>> = vec![None; fields.len()];
        let mut items = Vec::with_capacity(fields.len().min(object.properties.len()));
        let mut unknown = Vec::new();
        for property in meaningful(object) {
            let key = property.name.as_str();
            let Some(index) = fields.iter().position(|field| same_word(&field.key, key)) else {
                unknown.push(property);
                continue;
            };
            let field = &fields[index];
            let item = self.item(&property.value, &field.shape, Subject::Key(&field.key));
            if let Some(first) = given[index] {
                self.repeated(&field.key, first, property);
            } else {
                given[index] = Some(property);
                items.push((Rc::clone(&field.key), item));
            }
        }

        // A field whose key is misspelled is wrong, but it is not missing as well.
        let meant: BTreeMap<&str, Place> =
            unknown.into_iter().filter_map(|property| self.unknown(property, fields)).collect();
        for (field, _) in fields.iter().zip(given).filter(|(_, given)| given.is_none()) {
            let misspelled = meant.get(&*field.key).cloned();
            let place = misspelled.or_else(|| field.required.then(|| self.missing(object, field)));
            items.extend(place.map(|place| (Rc::clone(&field.key), Item::wrong(place))));
        }
        Body::Record(items)
    }

    /// Records cannot be dropped: nothing names one but its place, which others count on.
    fn amendment(&mut self, object: &Object, shapes: &[Shape]) -> Body {
        let has_records = shapes.iter().any(|it| matches!(it.sole_kind(), Kind::Record(_)));
        let keys: &[&str] = if has_records { &["add"] } else { &["add", "drop"] };
        let shape = Shape::plain(Kind::List(shapes.to_vec(), 0..=usize::MAX));
        let member =
            |&key: &&str| Member { key: key.into(), required: false, shape: shape.clone() };
        let body = self.record(object, &keys.iter().map(member).collect::<Vec<_>>());
        let given = Item { place: self.place(object), body };
        Body::Amendment { add: given.list("add").to_vec(), drop: given.list("drop").to_vec() }
    }

    fn map(&mut self, object: &Object, values: &Shape) -> Body {
        let mut given = BTreeMap::new();
        let mut items = Vec::new();
        for property in meaningful(object) {
            let key = property.name.as_str();
            match given.insert(key, property) {
                Some(first) => self.repeated(key, first, property),
                None => {
                    items.push((key.into(), self.item(&property.value, values, Subject::Key(key))))
                }
            }
        }
        Body::Record(items)
    }

    /// The option that gives the fewest errors, preferring one of the right kind.
    fn best_fit<'s>(&self, written: &Value, options: &'s [Shape]) -> &'s Shape {
        let misfit = |option: &&Shape| {
            let mut problems = Problems::default();
            (conform(self.source, written, option, &mut problems).is_wrong(), problems.errors())
        };
        options.iter().min_by_key(misfit).expect("a choice of shapes has at least one")
    }

    /// Reports a key, and gives the field that it was probably meant to be.
    fn unknown<'f>(
        &mut self,
        property: &ObjectProp,
        fields: &'f [Member],
    ) -> Option<(&'f str, Place)> {
        let keys = fields.iter().map(|field| &*field.key);
        let meant = nearest(property.name.as_str(), keys.clone());
        let known = keys.collect::<Vec<_>>().join("`, `");
        let help = match meant {
            Some(key) => format!("did you mean `{key}`?"),
            None => format!("use one of `{known}`; a key that starts with // is a comment"),
        };
        let place = self.place(&property.name);
        let message = format!("unknown key {}", Subject::Key(property.name.as_str()));
        self.problems.error(&place, message, help);
        meant.map(|key| (key, place))
    }

    fn missing(&mut self, object: &Object, field: &Member) -> Place {
        let place = self.place(object);
        self.problems.add(field.missing(&place));
        self.problems.is_lacking = true;
        place
    }

    fn repeated(&mut self, key: &str, first: &ObjectProp, again: &ObjectProp) {
        let message = format!("the key {} is repeated", Subject::Key(key));
        let problem = Problem::error(&self.place(&again.name), message, "keep only one of them");
        self.problems.add(problem.repeating(&self.place(&first.name)));
    }

    fn quoted(&self, written: &Value) -> String {
        match written {
            Value::Object(_) => "a record".into(),
            Value::Array(_) => "a list".into(),
            _ => shortened(written.text(&self.source.text)),
        }
    }

    fn place(&self, written: &impl Ranged) -> Place {
        Place::new(self.source, written.start()..written.end())
    }
}

/// A number in quotes is an id.
fn is_a_name(text: &str) -> bool {
    text.chars().any(char::is_alphabetic) && !text.trim().parse().is_ok_and(f64::is_finite)
}

fn meaningful<'a, 't>(object: &'a Object<'t>) -> impl Iterator<Item = &'a ObjectProp<'t>> {
    object.properties.iter().filter(|property| !is_remark(property.name.as_str()))
}
