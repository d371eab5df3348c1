//! `--vary`: the same levels, with one field set to each of some values.

use std::path::PathBuf;
use std::str::FromStr;

use polterex::internal::cli::Failure;
use polterex::internal::content::{Content, LevelId};
use polterex::internal::packs::{Address, Workshop};
use serde_json::Value;

const MOST_VALUES: usize = 50;

#[derive(Clone)]
pub struct Variation {
    /// A level's field, or `rules` and a path, with dots between.
    pub key: String,
    pub values: Vec<Value>,
}

impl FromStr for Variation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text
            .split_once('=')
            .filter(|(key, list)| !key.split('.').any(str::is_empty) && !list.is_empty());
        let (key, list) = parts.ok_or("write a field and its values, as in spawnRate=2,4,8")?;
        // A word needs no quotes, and a list has commas of its own.
        let word = |word: &str| serde_json::from_str(word).unwrap_or_else(|_| word.into());
        let values: Vec<Value> = serde_json::from_str(&format!("[{list}]"))
            .unwrap_or_else(|_| list.split(',').map(word).collect());
        if key.eq_ignore_ascii_case("id") {
            return Err("a level's id cannot be varied; choose levels with --id".into());
        } else if values.len() > MOST_VALUES {
            return Err(format!("it has {} values, and the most is {MOST_VALUES}", values.len()));
        }
        Ok(Self { key: key.into(), values })
    }
}

impl Variation {
    /// The data with this value in each of the levels, checked as if a tuner had saved it so. No file is changed.
    pub fn content(
        &self,
        paths: &[PathBuf],
        levels: &[LevelId],
        value: &Value,
    ) -> Result<Content, Failure> {
        let field =
            |id: LevelId| self.key.split('.').fold(Address::level(id), |at, key| at.key(key));
        let given = Some(value.clone()).filter(|it| !it.is_null());
        let edits: Vec<_> = levels.iter().map(|&id| (field(id), given.clone())).collect();
        let mut workshop = Workshop::over(paths)?;
        workshop.apply(&edits);
        match workshop.seen.outcome {
            Ok(loaded) => Ok(loaded.content),
            Err(report) => Err(Failure::Report(format!("with {}={value}:\n{report}", self.key))),
        }
    }
}

/// As it would be typed.
pub fn spelled(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
