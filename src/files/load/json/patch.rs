//! Lays one file's items over another's, as RFC 7396 does, so that each value keeps its own place.

use std::rc::Rc;

use serde_json::Value;

use super::item::{Body, Item};
use super::shape::{Kind, Shape};
use crate::files::load::report::Problems;
use crate::files::load::source::Place;

/// A value that a patch has given or taken out.
pub(crate) struct Change {
    /// The keys that lead to it, with dots between.
    pub path: String,
    pub at: Place,
    /// Where it was set before, if it was.
    pub was_at: Option<Place>,
}

impl Item {
    pub(crate) fn wrong(place: Place) -> Self {
        Self { place, body: Body::Wrong }
    }

    pub(crate) fn scalar(place: Place, value: Value) -> Self {
        Self { place, body: Body::Scalar(value) }
    }

    /// Records merge key by key, a list may be amended, and all else is replaced. A `null` stays
    /// until [`Item::complete`].
    pub(crate) fn lay(
        &mut self,
        patch: Self,
        path: &str,
        changes: &mut Vec<Change>,
        problems: &mut Problems,
    ) {
        let Self { place, body } = patch;
        match (&mut self.body, body) {
            (Body::Record(fields), Body::Record(given)) => {
                for (key, mut item) in given {
                    let path =
                        if path.is_empty() { key.to_string() } else { format!("{path}.{key}") };
                    if let Some((_, old)) = fields.iter_mut().find(|(name, _)| *name == key) {
                        old.lay(item, &path, changes, problems);
                        continue;
                    }
                    if !item.is_null() {
                        changes.push(Change { path, at: item.place.clone(), was_at: None });
                    }
                    item.settle(problems);
                    fields.push((key, item));
                }
            }
            (Body::Wrong, Body::Record(_) | Body::Amendment { .. }) => return,
            (Body::List(entries), Body::Amendment { add, drop }) => {
                amend(entries, add, &drop, problems);
                // Any number of packs may amend one list.
                changes.push(Change { path: path.to_owned(), at: place, was_at: None });
                return;
            }
            (_, body) => {
                let mut patch = Self { place: place.clone(), body };
                patch.settle(problems);
                if self.plain() != patch.plain() {
                    let was_at = Some(self.place.clone());
                    changes.push(Change { path: path.to_owned(), at: place.clone(), was_at });
                }
                self.body = patch.body;
            }
        }
        self.place = place;
    }

    /// For a value with nothing below it: each list that it amends was empty.
    pub(crate) fn settle(&mut self, problems: &mut Problems) {
        match &mut self.body {
            Body::Record(fields) => fields.iter_mut().for_each(|(_, it)| it.settle(problems)),
            Body::Amendment { add, drop } => {
                let mut entries = Vec::new();
                amend(&mut entries, std::mem::take(add), drop, problems);
                self.body = Body::List(entries);
            }
            _ => {}
        }
    }

    /// Spells out a list that is left out, if a patch is about to amend it.
    pub(crate) fn imply(&mut self, key: &str, patch: &Self, ids: &[u32]) {
        let is_amended =
            patch.field(key).is_some_and(|it| matches!(it.body, Body::Amendment { .. }));
        if is_amended && self.field(key).is_none() {
            self.take_field(key);
            let place = patch.place_of(key).clone();
            let entries = ids.iter().map(|&id| Self::scalar(place.clone(), id.into())).collect();
            if let Body::Record(fields) = &mut self.body {
                fields.push((key.into(), Self { place, body: Body::List(entries) }));
            }
        }
    }

    /// Once every patch is laid: drops what they took out, and reports what is still lacking.
    pub(crate) fn complete(&mut self, shape: &Shape, problems: &mut Problems) {
        match (&mut self.body, shape.sole_kind()) {
            (Body::Record(fields), Kind::Record(members)) => {
                for member in members {
                    let given = fields.iter().position(|(key, _)| *key == member.key);
                    let taken_out = given.filter(|&index| fields[index].1.is_null());
                    let taken_out = taken_out.map(|index| fields.remove(index).1.place);
                    if let Some(index) = given
                        && taken_out.is_none()
                    {
                        fields[index].1.complete(&member.shape, problems);
                    } else if member.required {
                        let place = taken_out.unwrap_or_else(|| self.place.clone());
                        problems.add(member.missing(&place));
                        fields.push((Rc::clone(&member.key), Self::wrong(place)));
                    }
                }
            }
            (Body::List(entries), kind @ Kind::List(shapes, length)) => {
                if length.contains(&entries.len()) {
                    let shaped = entries.iter_mut().zip(shapes.iter().cycle());
                    shaped.for_each(|(entry, shape)| entry.complete(shape, problems));
                } else {
                    let message = format!("with this pack, the list has {} entries", entries.len());
                    problems.error(&self.place, message, format!("leave {kind}"));
                    self.body = Body::Wrong;
                }
            }
            _ => {}
        }
    }

    pub(crate) fn take_field(&mut self, key: &str) -> Option<Self> {
        let Body::Record(fields) = &mut self.body else { return None };
        let index = fields.iter().position(|(name, _)| **name == *key)?;
        Some(fields.remove(index).1)
    }

    pub(crate) fn entries_mut(&mut self) -> Option<&mut Vec<Self>> {
        if let Body::List(entries) = &mut self.body { Some(entries) } else { None }
    }

    pub(crate) fn list_mut(&mut self, key: &str) -> Option<&mut Vec<Self>> {
        self.field_mut(key)?.entries_mut()
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self.body, Body::Scalar(Value::Null))
    }
}

/// Every entry that equals a dropped one goes.
fn amend(entries: &mut Vec<Item>, add: Vec<Item>, drop: &[Item], problems: &mut Problems) {
    let before: Vec<_> = entries.iter().map(Item::plain).collect();
    let dropped: Vec<_> = drop.iter().map(Item::plain).collect();
    for (item, value) in drop.iter().zip(&dropped) {
        if value.is_some() && !before.contains(value) {
            problems.warn(
                &item.place,
                "the list does not have this, so nothing is dropped",
                "take it out of `drop`",
            );
        }
    }
    entries.retain(|entry| entry.is_wrong() || !dropped.contains(&entry.plain()));
    entries.extend(add);
}
