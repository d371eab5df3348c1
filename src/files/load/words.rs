//! The names and lines in the data files: translating them, and seeing that they can be drawn.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::json::{Item, Kind, Shape, nearest};
use super::report::Problems;
use crate::files::sheets::letters::can_draw;

/// The keys whose text players read.
pub(super) const WORDS: [&str; 10] =
    ["name", "story", "say", "by", "text", "epithet", "buttons", "branch", "about", "author"];

/// The `phrases` of `text.json`.
#[derive(Default)]
pub(super) struct Phrases {
    pub translations: BTreeMap<String, Item>,
    /// Each that the data has, as it is shown, if that has been asked for.
    pub found: Option<BTreeMap<String, String>>,
    /// Each that the data has, if there is anything to translate.
    seen: BTreeSet<String>,
}

impl Phrases {
    pub(super) fn collecting() -> Self {
        Self { found: Some(BTreeMap::new()), ..Self::default() }
    }

    pub(super) fn translate(&mut self, item: &mut Item, shape: &Shape, problems: &mut Problems) {
        if self.found.is_some() || !self.translations.is_empty() {
            self.walk(item, shape, false, problems);
        }
    }

    /// Call it when all has been read.
    pub(super) fn warn_of_unmatched(&self, problems: &mut Problems) {
        /// Each guess looks through every phrase.
        const MOST_GUESSES: usize = 20;
        let unmatched = self.translations.iter().filter(|(phrase, _)| !self.seen.contains(*phrase));
        for (index, (phrase, item)) in unmatched.enumerate() {
            let guess = || nearest(phrase, self.seen.iter().map(String::as_str));
            let help = match (index < MOST_GUESSES).then(guess).flatten() {
                Some(near) => format!("did you mean {near:?}?"),
                None => "`polterex-tune show text` lists them".into(),
            };
            problems.warn(&item.place, format!("the data has no phrase {phrase:?}"), help);
        }
    }

    fn walk(&mut self, item: &mut Item, shape: &Shape, is_word: bool, problems: &mut Problems) {
        match shape.sole_kind() {
            Kind::Record(members) => {
                for member in members {
                    if let Some(field) = item.field_mut(&member.key) {
                        self.walk(field, &member.shape, WORDS.contains(&&*member.key), problems);
                    }
                }
            }
            Kind::List(shapes, _) => {
                let entries = item.entries_mut().into_iter().flatten().zip(shapes.iter().cycle());
                entries.for_each(|(entry, shape)| self.walk(entry, shape, is_word, problems));
            }
            kind @ Kind::Text(length) if is_word => {
                let Some(phrase) = item.value::<String>().filter(|it| !it.is_empty()) else {
                    return;
                };
                if let Some(given) = self.translations.get(&phrase)
                    && let Some(text) = given.text()
                {
                    if length.contains(&text.chars().count()) {
                        *item = given.clone();
                    } else {
                        let message = "the translation does not fit where its phrase is used";
                        problems.warn(&given.place, message, format!("write {kind}"));
                    }
                }
                self.seen.insert(phrase.clone());
                let shown = item.value().unwrap_or_default();
                self.found.as_mut().and_then(|found| found.insert(phrase, shown));
            }
            _ => {}
        }
    }
}

/// Of each name and line in a file, once.
pub(super) fn warn_of_letters(item: &Item, problems: &mut Problems) {
    for (key, field) in item.members() {
        if WORDS.contains(&key) {
            for text in field.entries().unwrap_or(std::slice::from_ref(field)) {
                warn_of_a_letter(text, problems);
            }
        }
        warn_of_letters(field, problems);
    }
    item.entries().into_iter().flatten().for_each(|entry| warn_of_letters(entry, problems));
}

pub(super) fn warn_of_a_letter(item: &Item, problems: &mut Problems) {
    let Some(letter) = item.text().and_then(|text| text.nfc().find(|&it| !can_draw(it))) else {
        return;
    };
    let shown = if letter.is_alphanumeric() { format!("{letter} ") } else { String::new() };
    let message =
        format!("the fonts cannot draw the character {shown}(U+{:04X})", u32::from(letter));
    let help = "it will be spelled in Latin letters, or else shown as a box; the fonts have Latin, \
                Greek and Cyrillic";
    problems.warn(&item.place, message, help);
}
