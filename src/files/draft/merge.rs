//! Joins two changes to one file. A data file is merged record by record and key by key, and any
//! other only whole.
//!
//! Values are compared and copied as text, so that a comment counts as a change and is never dropped.

use jsonc_parser::ast::Value as Written;
use jsonc_parser::common::Ranged;

use super::address::{Address, Document, Step};
use super::changes::Versions;
use super::splice::{child, number_in, with_text};
use crate::files::bundle::Bytes;
use crate::files::load::json;

/// Whose change it is: the draft's, or the one from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Mine,
    Theirs,
}

/// Both sides have changed the same thing, in different ways.
pub(super) struct Conflict;

/// `theirs` with `mine` made to it. `None` is no file. With a `winner` it cannot fail.
pub(super) fn merged(
    name: &str,
    mine: &Versions,
    theirs: &Option<Bytes>,
    winner: Option<Side>,
) -> Result<Option<Bytes>, Conflict> {
    if *theirs == mine.before || *theirs == mine.after {
        return Ok(mine.after.clone());
    }
    match (merged_json(name, mine, theirs, winner), winner) {
        (Some(bytes), _) => Ok(Some(bytes)),
        (None, Some(Side::Mine)) => Ok(mine.after.clone()),
        (None, Some(Side::Theirs)) => Ok(theirs.clone()),
        (None, None) => Err(Conflict),
    }
}

fn merged_json(
    name: &str,
    mine: &Versions,
    theirs: &Option<Bytes>,
    winner: Option<Side>,
) -> Option<Bytes> {
    let root = Address { document: Document::named(name)?, steps: Vec::new() };
    let their_bytes = theirs.as_deref()?;
    let base = json::decode("", mine.before.as_deref().unwrap_or(b"{}")).ok()?;
    let mine = json::decode("", mine.after.as_deref()?).ok()?;
    let theirs = json::decode("", their_bytes).ok()?;
    let base_tree = json::tree(&base).ok()?;
    let my_tree = json::tree(&mine).ok()?;
    let their_tree = json::tree(&theirs).ok()?;
    let three = Three {
        base: Node { written: Some(&base_tree), file: &base.text },
        mine: Node { written: Some(&my_tree), file: &mine.text },
        theirs: Node { written: Some(&their_tree), file: &theirs.text },
    };
    let mut text = theirs.text.to_string();
    three.merge_into(&mut text, &root, winner).ok()?;
    Some(json::encode_like(their_bytes, &text).into())
}

/// What one version of a file has at an address, if anything.
#[derive(Clone, Copy)]
struct Node<'a> {
    written: Option<&'a Written<'a>>,
    file: &'a str,
}

impl<'a> Node<'a> {
    fn text(self) -> Option<&'a str> {
        self.written.map(|it| &self.file[it.start()..it.end()])
    }

    fn child(self, step: &Step) -> Self {
        let found = self.written.and_then(|it| child(it, step, self.file));
        Self { written: found.map(|(_, it)| it), ..self }
    }

    /// Nothing unless it is an object.
    fn keys(self) -> Option<Vec<Step>> {
        let properties = &self.written?.as_object()?.properties;
        Some(properties.iter().map(|it| Step::Key(it.name.as_str().into())).collect())
    }

    /// Nothing unless it is a list of records that all have these keys.
    fn records(self, keys: &[&'static str]) -> Option<Vec<Step>> {
        let step_to = |record: &Written| {
            let id = |&key: &&'static str| {
                let (_, value) = child(record, &Step::Key(key.into()), self.file)?;
                Some((key, number_in(value, self.file)? as u32))
            };
            keys.iter().map(id).collect::<Option<_>>().map(Step::Record)
        };
        self.written?.as_array()?.elements.iter().map(step_to).collect()
    }
}

#[derive(Clone, Copy)]
struct Three<'a> {
    base: Node<'a>,
    mine: Node<'a>,
    theirs: Node<'a>,
}

impl Three<'_> {
    fn child(self, step: &Step) -> Self {
        Self {
            base: self.base.child(step),
            mine: self.mine.child(step),
            theirs: self.theirs.child(step),
        }
    }

    /// `text` starts as their file.
    fn merge_into(
        self,
        text: &mut String,
        at: &Address,
        winner: Option<Side>,
    ) -> Result<(), Conflict> {
        let mine = self.mine.text();
        if mine == self.base.text() || mine == self.theirs.text() {
            return Ok(());
        }
        let is_contested = self.theirs.text() != self.base.text();
        if is_contested && let Some(steps) = self.parts(at) {
            let merge =
                |step: Step| self.child(&step).merge_into(text, &at.then(step.clone()), winner);
            return steps.into_iter().try_for_each(merge);
        }
        if !is_contested || winner.ok_or(Conflict)? == Side::Mine {
            *text = with_text(text, &at.steps, mine).ok_or(Conflict)?;
        }
        Ok(())
    }

    /// Those that can be merged each by itself. A list that is no file's own has none, since the
    /// places of its entries mean something, and nor has a record that both sides have added.
    fn parts(self, at: &Address) -> Option<Vec<Step>> {
        let keys = at.record_keys();
        let parts_of = |node: Node| if keys.is_empty() { node.keys() } else { node.records(keys) };
        if self.has_crossed_events() {
            return None;
        }
        parts_of(self.theirs)?;
        let mut steps = parts_of(self.mine)?;
        let is_a_new_list = !keys.is_empty() && self.base.written.is_none();
        if !is_a_new_list {
            let is_gone = |step: &Step| self.mine.child(step).written.is_none();
            steps.extend(parts_of(self.base)?.into_iter().filter(is_gone));
        }
        Some(steps)
    }

    /// Whether one side has changed a level's events, and the other a challenge that counts them.
    fn has_crossed_events(self) -> bool {
        let events = self.child(&Step::Key("events".into()));
        let challenge = self.child(&Step::Key("challenge".into()));
        let crosses = |their_events: Node, my_challenge: Node| {
            their_events.text() != events.base.text()
                && my_challenge.text() != challenge.base.text()
                && my_challenge.text().is_some_and(|it| it.to_lowercase().contains("after"))
        };
        crosses(events.theirs, challenge.mine) || crosses(events.mine, challenge.theirs)
    }
}
