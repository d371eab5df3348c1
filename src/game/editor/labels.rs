//! The plain name of a field, and its help. The key that a tuner would type ends the help.

use crate::files::draft::Address;
use crate::rules::content::Text;

/// The catalogue's, or else the key's own words.
pub(super) fn label(text: &Text, at: &Address) -> String {
    line(text, at, "").map_or_else(|| label_of_key(text, at.name()), str::to_owned)
}

/// The same of a key by itself.
pub(super) fn label_of_key(text: &Text, key: &str) -> String {
    let parted = key
        .chars()
        .flat_map(|it| it.is_uppercase().then_some(' ').into_iter().chain(it.to_lowercase()));
    text.find(&format!("field.{key}")).map_or_else(|| parted.collect(), str::to_owned)
}

/// `about` is what the schema says, for a field of which the catalogue says nothing.
pub(super) fn help(text: &Text, at: &Address, about: &str) -> String {
    format!("{}  [{}]", line(text, at, ".help").unwrap_or(about), at.name())
}

/// A key may mean one thing under one key and another elsewhere.
fn line<'a>(text: &'a Text, at: &Address, end: &str) -> Option<&'a str> {
    let key = at.name();
    let parent = at.parent();
    let owner = parent.name();
    let stem = [format!("field.{owner}.{key}"), format!("field.{key}")]
        .into_iter()
        .find(|it| text.find(it).is_some())?;
    text.find(&(stem + end))
}
