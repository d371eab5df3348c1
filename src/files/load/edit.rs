//! Writes values back into a tuner's `levels.json`, and changes not a byte besides.

use serde_json::Value;
use std::path::{Path, PathBuf};

use super::assemble::assemble;
use super::data_file::DataFile;
use super::folder::{Folder, Origin, contents};
use super::json::{self, Item, same_word};
use super::report::{Problem, Problems, Report};
use super::source::Place;
use crate::files::disk::{self, SaveError};
use crate::rules::content::LevelId;
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObjectProp, CstRootNode};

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
        values: &[(&str, Option<Value>)],
    ) -> Result<(), EditError> {
        let mut bytes = self.bytes.clone();
        for (key, value) in values {
            let text = self.with_value(&bytes, id, key, value.as_ref())?;
            bytes = json::encode_like(&self.bytes, &text);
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
        value: Option<&Value>,
    ) -> Result<String, EditError> {
        let root = self.read(bytes)?;
        let levels = root.field("levels").and_then(Item::entries).unwrap_or_default();
        let edited = levels.iter().find(|level| level.get("id") == Some(id)).and_then(|level| {
            let mut text = level.place.source.text.clone();
            if level.get::<Value>(key).as_ref() != value {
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
fn set(record: &str, key: &str, value: Option<&Value>) -> Option<String> {
    let root = CstRootNode::parse(record, &ParseOptions::default()).ok()?;
    let object = root.object_value()?;
    let is_it = |it: &CstObjectProp| {
        it.name()
            .and_then(|name| name.decoded_value().ok())
            .is_some_and(|name| same_word(&name, key))
    };
    match (object.properties().into_iter().find(is_it), value) {
        (Some(old), Some(value)) if value.is_number() && old.value()?.as_string_lit().is_some() => {
            old.set_value(value.to_string().into())
        }
        (Some(old), Some(value)) => old.set_value(written(value)),
        (Some(old), None) => old.remove(),
        (None, Some(value)) => {
            let last = object.properties().pop()?.to_string();
            let (head, tail) = record.split_at(record.rfind(&last)?);
            let gap = &head[head.trim_end().len()..];
            // `append` would break a record of one line into a line for each key.
            if !gap.contains('\n') {
                let (space, rest) =
                    (if last.contains(": ") { " " } else { "" }, &tail[last.len()..]);
                return Some(format!("{head}{last},{gap}\"{key}\":{space}{value}{rest}"));
            }
            object.append(key, written(value));
        }
        (None, None) => {}
    }
    Some(root.to_string())
}

/// The panel saves only words and numbers.
fn written(value: &Value) -> CstInputValue {
    value.as_str().map_or_else(|| CstInputValue::Number(value.to_string()), CstInputValue::from)
}
