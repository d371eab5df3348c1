//! A replay's file: two lines of JSON. The first gives the versions and a checksum of the second,
//! which is one record with the keys of a description and of the tracks.

use std::collections::BTreeMap;
use std::path::Path;

use schemars::JsonSchema;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use xxhash_rust::xxh3::xxh3_64;

use super::description::Description;
use super::tracks::Tracks;
use super::v1;
use crate::files::load;
use crate::files::storage::{MOST_BYTES, Storage};
use crate::rules::matchplay::Replay;
use crate::rules::sim::RulesVersion;

const FORMAT: &str = "polterex-replay";

/// Given the second line, it says what that describes.
type Reader = fn(&[u8]) -> Result<Description, String>;

/// One for each version of the format, from 1. The last is the one that is written.
const READERS: [Reader; 2] = [read::<v1::Description>, read::<Description>];
const VERSION: u32 = READERS.len() as u32;

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("it is not a Polterex replay, or its first line is damaged")]
    Foreign,
    #[error(
        "it is from a newer Polterex (format {version}, rules {rules}; this one knows {VERSION} and {})",
 RulesVersion::LATEST as u32
    )]
    Newer { version: u32, rules: u32 },
    #[error("it is cut short: {found} of its {expected} bytes of recording are there")]
    Cut { found: usize, expected: usize },
    #[error("it has been altered since it was recorded: its checksum does not match")]
    Altered,
    #[error("it does not describe a game: {0}")]
    Unsound(String),
    #[error("the game is too long to keep: a replay holds at most 16 MiB")]
    TooLong,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    rules: u32,
    #[serde(default)]
    bytes: usize,
    #[serde(default)]
    checksum: String,
}

#[derive(Serialize)]
struct Body {
    #[serde(flatten)]
    description: Description,
    #[serde(flatten)]
    tracks: Tracks,
}

impl Replay {
    pub fn read(storage: &Storage, path: &Path) -> Result<Self, ReplayError> {
        Self::from_bytes(&storage.read(path)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let first_line = bytes.iter().take_while(|&&byte| byte != b'\n').count();
        let (header, body) = bytes.split_at(first_line);
        let header = serde_json::from_slice::<Header>(header).ok();
        let header = header.filter(|it| it.format == FORMAT && it.version > 0 && it.rules > 0);
        let header = header.ok_or(ReplayError::Foreign)?;
        let known =
            READERS.get(header.version as usize - 1).zip(RulesVersion::from_repr(header.rules));
        let (reader, rules) =
            known.ok_or(ReplayError::Newer { version: header.version, rules: header.rules })?;

        let body = body.trim_ascii();
        if body.len() < header.bytes && serde_json::from_slice::<IgnoredAny>(body).is_err() {
            return Err(ReplayError::Cut { found: body.len(), expected: header.bytes });
        } else if header.checksum != checksum(body) || body.len() != header.bytes {
            return Err(ReplayError::Altered);
        }
        let replay = reader(body).and_then(|description| {
            let tracks = serde_json::from_slice(body).map_err(|cause| cause.to_string())?;
            description.into_replay(rules, tracks)
        });
        replay.map_err(ReplayError::Unsound)
    }

    /// Refuses what could not be read back.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let body = Body { description: Description::of(self), tracks: Tracks::of(self) };
        let body = serde_json::to_vec(&body).map_err(std::io::Error::from)?;
        let header = Header {
            format: FORMAT.to_owned(),
            version: VERSION,
            rules: self.setup.version as u32,
            bytes: body.len(),
            checksum: checksum(&body),
        };
        let header = serde_json::to_vec(&header).map_err(std::io::Error::from)?;
        let file = [&header, &b"\n"[..], &body, b"\n"].concat();
        if file.len() > MOST_BYTES {
            return Err(ReplayError::TooLong);
        }
        read::<Description>(&body).map_err(ReplayError::Unsound)?;
        Ok(file)
    }
}

/// The tracks are left out, since a long game has more values than the data files' reader takes.
fn read<T: JsonSchema + DeserializeOwned + Into<Description>>(
    body: &[u8],
) -> Result<Description, String> {
    let mut fields: BTreeMap<String, &RawValue> =
        serde_json::from_slice(body).map_err(|cause| cause.to_string())?;
    fields.retain(|key, _| !Tracks::KEYS.contains(&key.as_str()));
    let bytes = serde_json::to_vec(&fields).map_err(|cause| cause.to_string())?;
    load::parse::<T>("the recording", &bytes).map(T::into).map_err(|report| format!("\n{report}"))
}

fn checksum(body: &[u8]) -> String {
    format!("{:016x}", xxh3_64(body))
}
