//! Writes values back into a tuner's `levels.json`, and changes not a byte besides.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use jsonc_parser::ast::{Object, ObjectProp};
use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::assemble::assemble;
use super::folder::{DataFile, Folder, Origin, contents};
use super::json::{self, Encoding, Item, same_word};
use super::report::{Problem, Problems, Report};
use super::source::{Place, Source};
use crate::files::disk::{self, SaveError};
use crate::rules::content::LevelId;

/// Why `levels.json` was left as it was.
#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Unwritten(#[from] SaveError),
    #[error("{} has been edited since it was loaded", .0.display())]
    Edited(PathBuf),
    #[error("{} has no level {id}", path.display())]
    NoLevel { path: PathBuf, id: u32 },
    #[error("the file would have an error:\n{0}")]
    Invalid(#[from] Report),
}

/// A `levels.json` as it was when it was opened, or last saved from here.
#[derive(Clone, Debug)]
pub struct LevelsFile {
    dir: PathBuf,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl LevelsFile {
    pub fn open(dir: &Path) -> Result<Self, Report> {
        let mut problems = Problems::default();
        let file = Folder::open(Some(dir), &mut problems).and_then(|folder| {
            problems.keep(match folder.origin(DataFile::Levels) {
                Origin::File(path) => {
                    contents(&path).map(|bytes| Self { dir: dir.to_owned(), path, bytes })
                }
                _ => Err(Problem::error(
                    &Place::whole(dir.display()),
                    "the folder has no levels.json to save into",
                    "`polterex-tune init` writes one",
                )),
            })
        });
        problems.judge(file).map(|(file, _)| file)
    }

    /// Sets keys of one level, however they are spelled there, and adds those that it lacks.
    /// A key with no value is taken out.
    pub fn save_values(
        &mut self,
        id: LevelId,
        values: &[(&str, Option<u64>)],
    ) -> Result<(), EditError> {
        let mut bytes = self.bytes.clone();
        for &(key, value) in values {
            let text = self.with_value(&bytes, id, key, value)?;
            bytes = Encoding::of(&self.bytes).encode(&text);
        }
        self.check(&bytes)?;
        if disk::read(&self.path).ok().as_ref() != Some(&self.bytes) {
            return Err(EditError::Edited(self.path.clone()));
        }
        if bytes != self.bytes {
            disk::write(&self.path, &bytes)?;
            self.bytes = bytes;
        }
        Ok(())
    }

    /// Whether the folder would load with these bytes in the file.
    fn check(&self, bytes: &[u8]) -> Result<(), Report> {
        let mut problems = Problems::default();
        let content = Folder::open(Some(&self.dir), &mut problems).and_then(|mut folder| {
            folder.draft_levels = Some(bytes.to_vec());
            assemble(&folder, &mut problems)
        });
        problems.judge(content).map(drop)
    }

    fn read(&self, bytes: &[u8]) -> Result<Item, Report> {
        let mut problems = Problems::default();
        let source = problems.keep(json::decode(&self.path.to_string_lossy(), bytes));
        let root = source
            .and_then(|source| json::read(&source, &DataFile::Levels.schema(), &mut problems));
        problems.judge(root).map(|(root, _)| root)
    }

    fn with_value(
        &self,
        bytes: &[u8],
        id: LevelId,
        key: &str,
        value: Option<u64>,
    ) -> Result<String, EditError> {
        let root = self.read(bytes)?;
        let levels = root.field("levels").and_then(Item::entries).unwrap_or_default();
        let edited = levels.iter().find(|level| level.get("id") == Some(id)).and_then(|level| {
            let mut text = level.place.source.text.clone();
            if level.get(key) != value {
                let span = level.place.span()?;
                let record = set(&text[span.clone()], key, value)?;
                text.replace_range(span, &record);
            }
            Some(text)
        });
        edited.ok_or_else(|| EditError::NoLevel { path: self.path.clone(), id: id.0 })
    }
}

/// The text of one record with a key set or taken out.
fn set(record: &str, key: &str, value: Option<u64>) -> Option<String> {
    let source = Rc::new(Source { name: String::new(), text: record.to_owned() });
    let tree = json::tree(&source).ok()?;
    let object = tree.as_object()?;
    let index =
        object.properties.iter().position(|property| same_word(property.name.as_str(), key));
    let Some(value) = value else { return remove(record, object, index?) };
    match index.map(|index| &object.properties[index]) {
        Some(ObjectProp { value: old, .. }) => {
            let quote = if old.as_string_lit().is_some() { "\"" } else { "" };
            Some(format!("{}{quote}{value}{quote}{}", &record[..old.start()], &record[old.end()..]))
        }
        None => append(record, object, key, value),
    }
}

/// Takes out a key with its comma and the space before it. Comments stay.
fn remove(record: &str, object: &Object, index: usize) -> Option<String> {
    let property = &object.properties[index];
    let (mut head, mut tail) =
        (record[..property.start()].to_owned(), record[property.end()..].to_owned());
    if let Some(comma) = first_comma(&tail) {
        tail.remove(comma);
    } else {
        let after_previous = object.properties[index.checked_sub(1)?].end();
        head.remove(after_previous + first_comma(&head[after_previous..])?);
    }
    // A line comment before it needs its line end, unless another follows.
    let ends_line = tail.trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
    let head = if ends_line { head.trim_end() } else { head.trim_end_matches([' ', '\t']) };
    Some(format!("{head}{tail}"))
}

/// Adds a key after the last one, laid out as that one is.
fn append(record: &str, object: &Object, key: &str, value: u64) -> Option<String> {
    let last = object.properties.last()?;
    let colon = if record[..last.value.start()].ends_with(':') { ":" } else { ": " };
    let entry = format!("\"{key}\"{colon}{value}");
    let lead = &record[record[..last.start()].trim_end().len()..last.start()];
    let (head, tail) = record.split_at(last.end());
    let Some(line_end) = lead
        .rfind("\r\n")
        .filter(|&at| !lead[at + 2..].contains('\n'))
        .or(lead.rfind(['\n', '\r']))
    else {
        return Some(format!("{head},{lead}{entry}{tail}"));
    };

    // On a line of its own it goes after the last line's comment, which is not about it.
    let (remarks, closing) = tail.split_at(tail.strip_suffix('}')?.trim_end().len());
    let (comma, trailing) = if first_comma(remarks).is_some() { ("", ",") } else { (",", "") };
    Some(format!("{head}{comma}{remarks}{}{entry}{trailing}{closing}", &lead[line_end..]))
}

/// One inside a comment does not count.
fn first_comma(text: &str) -> Option<usize> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    while scanner.scan().ok()?? != Token::Comma {}
    Some(scanner.token_start())
}
