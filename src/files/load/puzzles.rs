//! `puzzles.json` and `hexword.json`: sees that the words are words, and fill every grid.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::data_file::DataFile;
use super::json::Item;
use super::report::{Problem, Problems, counted};
use super::stack::{DataStack, Origin};
use super::words::warn_of_a_letter;
use crate::rules::content::{Puzzles, Word};
use crate::rules::puzzles::hexword::Hexword;

/// As many as the ring that they are picked from has room for.
const MOST_LETTERS: usize = 48;

pub(super) fn read(data: &DataStack, problems: &mut Problems) -> Option<(Puzzles, Vec<Word>)> {
    let puzzles =
        data.read(DataFile::Puzzles, problems).and_then(|root| root.build::<Puzzles>(problems));
    let root = data.read(DataFile::Hexword, problems)?;
    let list = root.field("words")?;
    let words = words(list.entries()?, problems)?;
    let puzzles = puzzles?;
    // A test does this for the built-in files, and the editor loads after every change.
    let is_built_in =
        [DataFile::Puzzles, DataFile::Hexword].map(|file| data.origin(file) == Origin::BuiltIn);
    if is_built_in.contains(&false) {
        problems.keep(check(list, &words, &puzzles))?;
    }
    Some((puzzles, words))
}

fn words(records: &[Item], problems: &mut Problems) -> Option<Vec<Word>> {
    let mut places = BTreeMap::new();
    let mut word = |record: &Item| {
        let written = record.field("word")?;
        let clue = record.field("clue")?;
        let letters = problems.keep(letters(written.text()?, written))?;
        if let Some(first) = places.insert(letters, written.place.clone()) {
            let message = format!("the word {:?} is repeated", String::from_iter(letters));
            problems
                .add(Problem::error(&written.place, message, "keep one of them").repeating(&first));
        }
        warn_of_a_letter(written, problems);
        warn_of_a_letter(clue, problems);
        Some(Word { letters, clue: clue.value()? })
    };
    let words: Vec<Option<Word>> = records.iter().map(&mut word).collect();
    words.into_iter().collect()
}

fn letters(written: &str, item: &Item) -> Result<[char; 6], Problem> {
    let letters: Vec<char> = written.trim().nfc().map(Word::folded).collect();
    let fault = match letters.iter().find(|it| !it.is_alphabetic()) {
        Some(other) => format!("{other:?}, which is not a letter"),
        None => match <[char; 6]>::try_from(letters) {
            Ok(letters) => return Ok(letters),
            Err(letters) => counted(letters.len(), "letter"),
        },
    };
    Err(Problem::error(
        &item.place,
        format!("the word {:?} has {fault}", format!("{written:.40}")),
        "write a word of six letters",
    ))
}

fn check(list: &Item, words: &[Word], puzzles: &Puzzles) -> Result<(), Problem> {
    let letters = Word::alphabet(words).len();
    if letters > MOST_LETTERS {
        let message =
            format!("the words have {letters} different letters, and the most is {MOST_LETTERS}");
        return Err(Problem::error(&list.place, message, "keep to one alphabet"));
    }
    let sizes: BTreeSet<u32> = puzzles.hexword.iter().map(|stage| stage.words).collect();
    let Some(size) = sizes.into_iter().find(|&size| !Hexword::can_be_made(words, size)) else {
        return Ok(());
    };
    let message = format!("too few words: no grid of {size} was found among these {}", words.len());
    let help = "add words, or lower `words` in the `hexword` stages of puzzles.json";
    Err(Problem::error(&list.place, message, help))
}
