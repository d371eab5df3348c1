//! The catalogue of all that players read: `text.json`.
//!
//! A *line* has a dotted key, and may have blanks such as `{count}`. One that depends on a number
//! has two forms, whose keys end in `.one` and `.other`.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub BTreeMap<String, String>);

/// `say!(text, "key", name = value, ...)` is a line with its blanks filled.
macro_rules! say {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.fill(&$key, &[$((stringify!($name), &$value)),*])
    };
}

pub(crate) use say;

/// A line and what goes into its blanks, from code that has no catalogue at hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    key: &'static str,
    values: Vec<(&'static str, String)>,
}

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    pub fn with(mut self, blank: &'static str, value: impl Display) -> Self {
        self.values.push((blank, value.to_string()));
        self
    }

    pub fn say(&self, text: &Text) -> String {
        let values = self.values.iter().map(|(blank, value)| (*blank, value as &dyn Display));
        text.fill(self.key, &values.collect::<Vec<_>>())
    }
}

/// The key of the form that agrees with a number.
pub fn plural(key: &str, count: impl Into<u64>) -> String {
    format!("{key}.{}", if count.into() == 1 { "one" } else { "other" })
}

impl Text {
    /// A line that has a single form serves for any number.
    pub fn find(&self, key: &str) -> Option<&str> {
        let single = || self.0.get(key.strip_suffix(".one").or(key.strip_suffix(".other"))?);
        self.0.get(key).or_else(single).map(String::as_str)
    }

    /// The key itself stands in for a line that is missing.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    /// What goes into a blank is not searched for blanks, so a name with braces stays as it is.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.get(key).split('{');
        let mut line = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let blank = piece.split_once('}').and_then(|(name, rest)| {
                Some((values.iter().find(|(known, _)| *known == name)?.1, rest))
            });
            // Writing to a `String` cannot fail.
            _ = match blank {
                Some((value, rest)) => write!(line, "{value}{rest}"),
                None => write!(line, "{{{piece}"),
            };
        }
        line
    }

    /// The names of a line's blanks.
    pub fn blanks(line: &str) -> impl Iterator<Item = &str> {
        line.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
    }
}

#[test]
fn blanks_are_filled_once_and_forms_follow_the_number() {
    let lines =
        [("won", "{who} won {what}{"), ("cats.one", "a cat"), ("cats.other", "{count} cats")];
    let text = Text(lines.into_iter().map(|(key, line)| (key.into(), line.into())).collect());
    assert_eq!(say!(text, "won", who = "{what}", what = 5), "{what} won 5{");
    assert_eq!(say!(text, plural("won", 2_u32), who = "Al"), "Al won {what}{");
    assert_eq!(
        [1_u32, 3].map(|count| say!(text, plural("cats", count), count = count)),
        ["a cat", "3 cats"]
    );
}
