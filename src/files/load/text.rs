//! `text.json`: each layer's lines, laid over the built-in ones.
//!
//! The catalogue grows with every screen, so an old file must never replace it whole. No line can
//! break a game, so all that is wrong here is a warning, and the line below stands.

use std::collections::BTreeMap;

use super::data_file::DataFile;
use super::json::{Item, nearest};
use super::ledger::clash;
use super::report::{Problem, Problems, counted};
use super::source::Place;
use super::stack::DataStack;
use super::words::warn_of_a_letter;
use crate::rules::content::Text;

pub(super) fn read(data: &DataStack, problems: &mut Problems) -> Option<Text> {
    let usual = Text(data.read_built_in(DataFile::Text, problems)?.get("text")?);
    let mut text = usual.clone();
    let mut places = BTreeMap::<String, Place>::new();
    for (index, layer) in data.layers.iter().enumerate() {
        let theirs = problems.leniently(|problems| data.read_own(layer, DataFile::Text, problems));
        let section =
            |key| theirs.iter().filter_map(move |it| it.field(key)).flat_map(Item::members);
        let mut lines = 0;
        let mut phrases = 0;
        let mut ledger = data.ledger.borrow_mut();
        for (key, item) in section("text") {
            let line = problems.keep(checked(&usual, key, item)).flatten();
            let Some(line) = line.filter(|line| Some(line) != text.0.get(key)) else { continue };
            if let Some(was_at) = places.insert(key.to_owned(), item.place.clone()) {
                problems.add(clash(&format!("the line `{key}`"), &item.place, &was_at));
            }
            warn_of_a_letter(item, problems);
            text.0.insert(key.to_owned(), line);
            lines += 1;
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

/// Nothing if it has been reported already.
fn checked(text: &Text, key: &str, item: &Item) -> Result<Option<String>, Problem> {
    let Some(line) = item.value::<String>() else { return Ok(None) };
    let Some(usual) = text.0.get(key) else {
        let help = nearest(key, text.0.keys().map(String::as_str)).map_or_else(
            || "`polterex-tune init` writes a file with every key".to_owned(),
            |key| format!("did you mean `{key}`?"),
        );
        return Err(Problem::warning(&item.place, format!("no line is called `{key}`"), help));
    };
    let is_unknown = |blank: &&str| !Text::blanks(usual).any(|it| it == *blank);
    if let Some(blank) = Text::blanks(&line).find(is_unknown) {
        let message = format!("`{key}` has no blank called {{{blank}}}");
        let help = format!("the built-in line is {usual:?}");
        return Err(Problem::warning(&item.place, message, help));
    }
    Ok(Some(line))
}
