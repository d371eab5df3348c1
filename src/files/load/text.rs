//! `text.json`: each layer's lines, laid over the built-in ones.
//!
//! The catalogue grows with every screen, so an old file must never replace it whole. No line can
//! break a game, so all that is wrong here is a warning, and the line below stands.

use std::collections::{BTreeMap, BTreeSet};

use super::data_file::DataFile;
use super::json::{Item, nearest};
use super::ledger::clash;
use super::report::{Problem, Problems, counted};
use super::source::Place;
use super::stack::DataStack;
use super::words::warn_of_a_letter;
use crate::rules::content::{Language, Text};

pub(super) fn read(data: &DataStack, problems: &mut Problems) -> Option<Text> {
    let lines = data.read_built_in(DataFile::Text, problems)?.get("text")?;
    let usual = Text { lines, ..Text::default() };
    let mut text = usual.clone();
    let mut places = BTreeMap::<String, Place>::new();
    for (index, layer) in data.layers.iter().enumerate() {
        let theirs = problems.leniently(|problems| data.read_own(layer, DataFile::Text, problems));
        let section =
            |key| theirs.iter().filter_map(move |it| it.field(key)).flat_map(Item::members);
        let mut lines = 0;
        let mut phrases = 0;
        let mut ledger = data.ledger.borrow_mut();
        let tag = theirs.as_ref().and_then(|it| it.field("language"));
        let language = tag.and_then(|tag| problems.keep(language_of(tag)));
        if language.is_some() {
            ledger.language = tag.and_then(Item::value);
        }
        let given: BTreeSet<&str> = section("text").map(|(key, _)| key).collect();
        let mut translated = BTreeMap::new();
        for (key, item) in section("text") {
            let line = problems.keep(checked(&usual, key, item, language.is_some())).flatten();
            let Some(line) = line.filter(|line| Some(line) != text.lines.get(key)) else {
                continue;
            };
            if let Some(was_at) = places.insert(key.to_owned(), item.place.clone()) {
                problems.add(clash(&format!("the line `{key}`"), &item.place, &was_at));
            }
            warn_of_a_letter(item, problems);
            text.lines.insert(key.to_owned(), line);
            translated.entry(Text::stem(key)).or_insert(item);
            lines += 1;
        }
        for (stem, item) in translated {
            let Some(language) = &language else { break };
            // The forms below are another language's.
            let below: Vec<String> =
                text.keys_of(stem).filter(|it| !given.contains(&**it)).collect();
            if let Some(problem) = lacking_forms(language, stem, &given, item) {
                problems.add(problem);
            }
            text.lines.retain(|key, _| !below.contains(key));
            let last = text.keys_of(stem).last().map(|key| text.lines[&key].clone());
            text.lines.entry(stem.to_owned()).or_insert(last.unwrap_or_default());
            text.languages.insert(stem.to_owned(), language.clone());
        }
        for (phrase, item) in section("phrases").filter(|(key, it)| it.text() != Some(key)) {
            let old = ledger.phrases.translations.insert(phrase.to_owned(), item.clone());
            if let Some(old) = old.filter(|old| old.text() != item.text()) {
                problems.add(clash("a phrase", &item.place, &old.place));
            }
            warn_of_a_letter(item, problems);
            phrases += 1;
        }
        for (count, noun) in [(lines, "line"), (phrases, "phrase")] {
            if count > 0 {
                ledger.note(index, "text.json", format!("changes {}", counted(count, noun)));
            }
        }
    }
    Some(text)
}

fn language_of(tag: &Item) -> Result<Language, Problem> {
    tag.text().and_then(Language::tagged).ok_or_else(|| {
        let help =
            "write its code, such as \"pl\" for Polish or \"pt-BR\" for Brazilian Portuguese";
        Problem::warning(&tag.place, "no language has this tag", help)
    })
}

/// A line that is given without any form serves for every number.
fn lacking_forms(
    language: &Language,
    stem: &str,
    given: &BTreeSet<&str>,
    item: &Item,
) -> Option<Problem> {
    let keys = language.forms().into_iter().map(|form| format!("{stem}.{form}"));
    let lacking: Vec<String> = keys.filter(|key| !given.contains(&**key)).collect();
    if lacking.is_empty() || given.contains(stem) {
        return None;
    }
    let message = format!("`{stem}` lacks a form that the language needs");
    Some(Problem::warning(&item.place, message, format!("add `{}`", lacking.join("` and `"))))
}

/// Nothing if it has been reported already.
fn checked(
    text: &Text,
    key: &str,
    item: &Item,
    has_language: bool,
) -> Result<Option<String>, Problem> {
    let Some(line) = item.value::<String>() else { return Ok(None) };
    let stem = Text::stem(key);
    let usual: Vec<&str> = text.keys_of(stem).filter_map(|key| text.find(&key)).collect();
    let has_blank = |blank: &str| usual.iter().any(|it| Text::blanks(it).any(|it| it == blank));
    let is_counted = usual.len() > 1 || has_blank("count");
    if usual.is_empty() || !is_counted && stem != key {
        let help = nearest(key, text.lines.keys().map(String::as_str)).map_or_else(
            || "`polterex-tune init` writes a file with every key".to_owned(),
            |key| format!("did you mean `{key}`?"),
        );
        return Err(Problem::warning(&item.place, format!("no line is called `{key}`"), help));
    }
    if !has_language && text.find(key).is_none() {
        let message = format!("English has no `{key}`, and the file names no other language");
        let help = "add its tag beside `text`, as in \"language\": \"pl\"";
        return Err(Problem::warning(&item.place, message, help));
    }
    if let Some(blank) = Text::blanks(&line).find(|blank| !has_blank(blank)) {
        let message = format!("`{key}` has no blank called {{{blank}}}");
        let help = format!("the built-in line is {:?}", text.find(key).unwrap_or(usual[0]));
        return Err(Problem::warning(&item.place, message, help));
    }
    Ok(Some(line))
}
