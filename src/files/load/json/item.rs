//! A clean value that knows where it was written.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::files::load::report::Problems;
use crate::files::load::source::Place;

#[derive(Clone)]
pub(crate) struct Item {
    pub place: Place,
    pub(super) body: Body,
}

#[derive(Clone)]
pub(super) enum Body {
    /// An error has been reported for it, so there is no more to say.
    Wrong,
    Scalar(Value),
    List(Vec<Item>),
    /// Keys are spelled as the schema spells them.
    Record(Vec<(Rc<str>, Item)>),
    /// What a patch does to a list. It becomes a list as it is laid.
    Amendment {
        add: Vec<Item>,
        drop: Vec<Item>,
    },
}

impl Item {
    /// A field that was given, rightly or wrongly. To give `null` is to leave it out.
    pub(crate) fn field(&self, key: &str) -> Option<&Self> {
        let Body::Record(fields) = &self.body else { return None };
        let (_, item) = fields.iter().find(|(name, _)| **name == *key)?;
        (!matches!(item.body, Body::Scalar(Value::Null))).then_some(item)
    }

    /// Where a field is, or else where the record is.
    pub(crate) fn place_of(&self, key: &str) -> &Place {
        &self.field(key).unwrap_or(self).place
    }

    /// The entries of a list, unless it is wrong as a whole.
    pub(crate) fn entries(&self) -> Option<&[Self]> {
        match &self.body {
            Body::List(entries) => Some(entries),
            _ => None,
        }
    }

    /// The entries of the list under a key. There are none if it is left out, or wrong as a whole.
    pub(crate) fn list(&self, key: &str) -> &[Self] {
        self.field(key).and_then(Self::entries).unwrap_or_default()
    }

    /// All that `keys` lead to, through any lists on the way.
    pub(crate) fn reach(&self, keys: &[&str]) -> Vec<&Self> {
        match (&self.body, keys) {
            (Body::List(entries), _) => entries.iter().flat_map(|it| it.reach(keys)).collect(),
            (_, [key, rest @ ..]) => self.field(key).map_or(Vec::new(), |it| it.reach(rest)),
            (_, []) => vec![self],
        }
    }

    /// Whether it has been reported as wrong as a whole.
    pub(crate) fn is_wrong(&self) -> bool {
        matches!(self.body, Body::Wrong)
    }

    /// The value of a field that was given and is right.
    pub(crate) fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.field(key)?.value()
    }

    /// The value of a number, a word or a list of them, if it is right.
    pub(crate) fn value<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_value(self.plain()?).ok()
    }

    /// The value, if all of it is right. Here a type can refuse what its schema allowed.
    pub(crate) fn build<T: DeserializeOwned>(&self, problems: &mut Problems) -> Option<T> {
        let built = serde_json::from_value(self.plain()?);
        built.map_err(|cause| problems.error(&self.place, cause, "correct it")).ok()
    }

    /// The keys of a record, each with its value.
    pub(crate) fn members(&self) -> impl Iterator<Item = (&str, &Self)> {
        let members = if let Body::Record(members) = &self.body { &members[..] } else { &[] };
        members.iter().map(|(key, item)| (&**key, item))
    }

    /// Calls `visit` with all that `keys` lead to, through any lists on the way.
    pub(crate) fn visit(&mut self, keys: &[&str], visit: &mut dyn FnMut(&mut Self)) {
        match (&mut self.body, keys) {
            (Body::List(entries), _) => entries.iter_mut().for_each(|it| it.visit(keys, visit)),
            (Body::Amendment { add, drop }, _) => {
                add.iter_mut().chain(drop).for_each(|it| it.visit(keys, visit));
            }
            (_, [key, rest @ ..]) => {
                self.field_mut(key).into_iter().for_each(|field| field.visit(rest, visit));
            }
            (_, []) => visit(self),
        }
    }

    /// Changes the numbers that `keys` lead to.
    pub(crate) fn renumber(&mut self, keys: &[&str], changes: &BTreeMap<u32, u32>) {
        self.visit(keys, &mut |item| {
            if let Some(&new) = item.value().and_then(|old| changes.get(&old)) {
                item.body = Body::Scalar(new.into());
            }
        });
    }

    pub(crate) fn field_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Body::Record(fields) = &mut self.body else { return None };
        fields.iter_mut().find(|(name, _)| **name == *key).map(|(_, item)| item)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Body::Scalar(value) = &self.body { value.as_str() } else { None }
    }

    /// The value, with `null` for each part that is wrong.
    pub(crate) fn loosely(&self) -> Value {
        match &self.body {
            Body::Wrong => Value::Null,
            Body::Scalar(value) => as_typed(value).unwrap_or_else(|| value.clone()),
            Body::List(entries) => entries.iter().map(Self::loosely).collect(),
            Body::Amendment { add, drop } => {
                let [add, drop] =
                    [add, drop].map(|it| it.iter().map(Self::loosely).collect::<Value>());
                serde_json::json!({"add": add, "drop": drop})
            }
            Body::Record(fields) => {
                fields.iter().map(|(key, item)| (key.to_string(), item.loosely())).collect()
            }
        }
    }

    pub(crate) fn plain(&self) -> Option<Value> {
        match &self.body {
            Body::Wrong | Body::Amendment { .. } => None,
            Body::Scalar(value) => Some(value.clone()),
            Body::List(entries) => entries.iter().map(Self::plain).collect(),
            Body::Record(fields) => {
                fields.iter().map(|(key, item)| Some((key.to_string(), item.plain()?))).collect()
            }
        }
    }
}

/// A number that is kept as an `f32`, in the fewest digits that give it: 0.8, not 0.800000011920929.
fn as_typed(value: &Value) -> Option<Value> {
    let kept = value.as_f64().filter(|&it| value.is_f64() && f64::from(it as f32) == it)?;
    (kept as f32).to_string().parse().ok()
}

#[test]
fn numbers_are_shown_as_they_were_typed() {
    let shown =
        [0.8, 7.0, -0.05].map(|it: f32| as_typed(&f64::from(it).into()).unwrap().to_string());
    assert_eq!(shown, ["0.8", "7", "-0.05"]);
}
