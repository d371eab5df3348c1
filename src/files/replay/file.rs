//! A replay on disk: two lines of JSON. The first gives the versions and a checksum of the second.

use std::path::Path;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::record::{Replay, Verdict};
use crate::files::disk;
use crate::files::load;
use crate::rules::content::{Difficulty, LevelId, Mission, Perks, Style, Tuning};
use crate::rules::mapgen::{City, Terrain};
use crate::rules::sim::{Assists, Command, MOST_MONSTERS, RULES_VERSION, Setup};
use crate::rules::units::Ticks;

const FORMAT: &str = "polterex-replay";
const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("it is not a Polterex replay, or its first line is damaged")]
    Foreign,
    #[error(
        "it is from a newer Polterex (format {version}, rules {rules}; this one knows {VERSION} and {RULES_VERSION})"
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

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Body {
    level: LevelId,
    title: String,
    seed: u64,
    difficulty: Difficulty,
    assists: Assists,
    /// What the upgrades added up to.
    perks: Perks,
    result: Verdict,
    mission: Mission,
    style: Style,
    tuning: Tuning,
    city: Vec<String>,
    /// Ticks held, and then for each ghost the push along x and y, and the buttons.
    commands: Vec<Vec<i32>>,
    #[schemars(range(min = 1, max = 3600))]
    check_every: u32,
    /// Four hexadecimal digits each.
    checks: String,
    path: Vec<[i32; 2]>,
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        Self::from_bytes(&disk::read(path)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let (header, body) =
            bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()));
        let header =
            serde_json::from_slice(header).ok().filter(|header: &Header| header.format == FORMAT);
        let Header { version, rules, bytes: expected, checksum: sum, .. } =
            header.ok_or(ReplayError::Foreign)?;
        let body = body.trim_ascii();
        if version > VERSION || rules > RULES_VERSION {
            Err(ReplayError::Newer { version, rules })
        } else if version == 0 || rules == 0 {
            Err(ReplayError::Foreign)
        } else if body.len() < expected
            && serde_json::from_slice::<serde::de::IgnoredAny>(body).is_err()
        {
            Err(ReplayError::Cut { found: body.len(), expected })
        } else if sum != checksum(body) || body.len() != expected {
            Err(ReplayError::Altered)
        } else {
            let body: Body = load::parse("the recording", body)
                .map_err(|report| ReplayError::Unsound(format!("\n{report}")))?;
            body.try_into().map_err(ReplayError::Unsound)
        }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let body = serde_json::to_vec(&Body::from(self)).map_err(std::io::Error::from)?;
        let (format, checksum) = (FORMAT.to_owned(), checksum(&body));
        let header =
            Header { format, version: VERSION, rules: RULES_VERSION, bytes: body.len(), checksum };
        let header = serde_json::to_vec(&header).map_err(std::io::Error::from)?;
        let file = [&header, &b"\n"[..], &body, b"\n"].concat();
        if file.len() > disk::MOST_BYTES { Err(ReplayError::TooLong) } else { Ok(file) }
    }
}

fn checksum(body: &[u8]) -> String {
    format!("{:016x}", xxh3_64(body))
}

impl From<&Replay> for Body {
    fn from(replay: &Replay) -> Self {
        let Setup { city, mission, tuning, perks, seed, difficulty, assists } =
            Setup::clone(&replay.setup);
        Self {
            level: replay.level,
            title: replay.title.clone(),
            seed,
            difficulty,
            assists,
            perks,
            result: replay.verdict.clone(),
            mission,
            style: replay.style.clone(),
            tuning,
            city: city.rows(Terrain::letter),
            commands: replay.commands.iter().map(to_numbers).collect(),
            check_every: replay.check_every.0,
            checks: replay.checks.iter().map(|check| format!("{check:04x}")).collect(),
            path: replay.path.clone(),
        }
    }
}

impl TryFrom<Body> for Replay {
    type Error = String;

    fn try_from(body: Body) -> Result<Self, String> {
        load::check_tuning(&body.tuning, &body.mission)?;
        let city =
            City::from_rows(&body.city).map_err(|flaw| format!("its city is wrong: {flaw}"))?;
        let check = |digits: &[u8]| u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
        let Body { mission, tuning, perks, seed, difficulty, assists, .. } = body;
        Ok(Self {
            level: body.level,
            title: body.title,
            style: body.style,
            setup: Arc::new(Setup { city, mission, tuning, perks, seed, difficulty, assists }),
            commands: body
                .commands
                .iter()
                .map(|numbers| from_numbers(numbers))
                .collect::<Option<_>>()
                .ok_or("a command is out of range")?,
            checks: body
                .checks
                .as_bytes()
                .chunks(4)
                .map(check)
                .collect::<Option<_>>()
                .ok_or("a check is not hexadecimal")?,
            check_every: Ticks(body.check_every),
            path: body.path,
            verdict: body.result,
        })
    }
}

fn to_numbers((held, commands): &(Ticks, Vec<Command>)) -> Vec<i32> {
    let numbers = commands.iter().map(|command| command.to_numbers());
    let numbers = numbers.flat_map(|(x, y, buttons)| [x.into(), y.into(), buttons.into()]);
    [held.0 as i32].into_iter().chain(numbers).collect()
}

fn from_numbers(numbers: &[i32]) -> Option<(Ticks, Vec<Command>)> {
    let (&held, rest) = numbers.split_first()?;
    let (triples, []) = rest.as_chunks() else { return None };
    let command = |&[x, y, buttons]: &[i32; 3]| {
        Some(Command::from_numbers((
            x.try_into().ok()?,
            y.try_into().ok()?,
            buttons.try_into().ok()?,
        )))
    };
    let commands: Vec<Command> = triples.iter().map(command).collect::<Option<_>>()?;
    (held > 0 && (1..=MOST_MONSTERS).contains(&commands.len()))
        .then_some((Ticks(held as u32), commands))
}
