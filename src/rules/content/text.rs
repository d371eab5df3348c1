//! The catalogue of all that players read: `text.json`.
//!
//! A *line* has a dotted key, and may have blanks such as `{count}`. One that depends on a number
//! has *forms*, whose keys end in the names of Unicode's plural categories: `.one` and `.other` in English.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub lines: BTreeMap<String, String>,
    /// Of each translated line, by its key without a form. The rest count as English does.
    pub(crate) languages: BTreeMap<String, Language>,
}

/// One whose plural rules are known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Language(LanguageIdentifier);

impl Language {
    /// From a tag such as `pl` or `pt-BR`.
    pub(crate) fn tagged(tag: &str) -> Option<Self> {
        let whole: LanguageIdentifier = tag.parse().ok()?;
        let plain = LanguageIdentifier::from_parts(whole.language, None, None, &[]);
        [whole, plain].into_iter().map(Self).find(|it| it.rules().is_some())
    }

    /// Those that counts take, but for the odd one that starts at a million.
    pub(crate) fn forms(&self) -> Vec<&'static str> {
        let taken: Vec<_> = (0..=110).map(|count| self.form_for(count)).collect();
        FORMS.into_iter().filter(|form| taken.contains(form)).collect()
    }

    fn rules(&self) -> Option<PluralRules> {
        PluralRules::create(self.0.clone(), PluralRuleType::CARDINAL).ok()
    }

    fn form_for(&self, count: u64) -> &'static str {
        match self.rules().and_then(|rules| rules.select(count).ok()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            Some(PluralCategory::OTHER) | None => "other",
        }
    }
}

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

impl Text {
    /// A key without any form at its end.
    pub fn stem(key: &str) -> &str {
        key.rsplit_once('.').filter(|(_, end)| FORMS.contains(end)).map_or(key, |(stem, _)| stem)
    }

    /// The keys of a line's forms, and its own if it has but one.
    pub(crate) fn keys_of(&self, stem: &str) -> impl Iterator<Item = String> {
        let keys = FORMS.into_iter().map(move |form| format!("{stem}.{form}"));
        keys.chain([stem.to_owned()]).filter(|key| self.lines.contains_key(key))
    }

    /// The key of the form that agrees with a number. A line that has a single form serves for any.
    pub fn form(&self, key: &str, count: impl Into<u64>) -> String {
        let form = match (self.languages.get(key), count.into()) {
            (Some(language), count) => language.form_for(count),
            (None, 1) => "one",
            (None, _) => "other",
        };
        let keys = [format!("{key}.{form}"), format!("{key}.other")];
        keys.into_iter().find(|it| self.lines.contains_key(it)).unwrap_or_else(|| key.to_owned())
    }

    pub fn find(&self, key: &str) -> Option<&str> {
        self.lines.get(key).map(String::as_str)
    }

    /// The key itself stands in for a line that is missing.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    /// In the form that agrees with any `count`. What goes into a blank is not searched for blanks,
    /// so a name with braces stays as it is.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let count = values.iter().find(|(name, _)| *name == "count").and_then(|(_, count)| {
            count.to_string().replace(|it: char| !it.is_ascii_digit(), "").parse::<u64>().ok()
        });
        let key = count.map_or_else(|| key.to_owned(), |count| self.form(key, count));
        let mut pieces = self.get(&key).split('{');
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
    let lines = lines.into_iter().map(|(key, line)| (key.into(), line.into())).collect();
    let text = Text { lines, ..Text::default() };
    assert_eq!(say!(text, "won", who = "{what}", what = 5), "{what} won 5{");
    assert_eq!(say!(text, "won", who = "Al", count = 2), "Al won {what}{");
    let cats = ["1", "3", "1,001"].map(|count| say!(text, "cats", count = count));
    assert_eq!(cats, ["a cat", "3 cats", "1,001 cats"]);
}
