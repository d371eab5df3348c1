//! Which data files there are, and where each one comes from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use include_dir::{Dir, include_dir};
use schemars::Schema;

use super::json::{self, Item, nearest, schema_of};
use super::records;
use super::report::{Problem, Problems};
use super::source::Place;
use crate::files::disk;
use crate::rules::content::{Modes, Rules};

pub static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DataFile {
    Levels,
    Nodes,
    Worlds,
    Styles,
    Rules,
    Buildings,
    Enemies,
    Upgrades,
    Modes,
}

impl DataFile {
    pub const ALL: [Self; 9] = [
        Self::Levels,
        Self::Nodes,
        Self::Worlds,
        Self::Styles,
        Self::Rules,
        Self::Buildings,
        Self::Enemies,
        Self::Upgrades,
        Self::Modes,
    ];

    pub fn name(self) -> String {
        format!("{}.json", self.stem())
    }

    /// Its name without `.json`, which is also the key of its list of records.
    pub(super) fn stem(self) -> &'static str {
        [
            "levels",
            "nodes",
            "worlds",
            "styles",
            "rules",
            "buildings",
            "enemies",
            "upgrades",
            "modes",
        ][self as usize]
    }

    /// What messages call one of its records.
    pub(super) fn noun(self) -> &'static str {
        ["level", "node", "world", "style", "rule", "building size", "enemy", "upgrade", "mode"]
            [self as usize]
    }

    pub(super) fn schema(self) -> Schema {
        match self {
            Self::Levels => schema_of::<records::Levels>(),
            Self::Nodes => schema_of::<records::Nodes>(),
            Self::Worlds => schema_of::<records::Worlds>(),
            Self::Styles => schema_of::<records::Styles>(),
            Self::Rules => schema_of::<Rules>(),
            Self::Buildings => schema_of::<records::Buildings>(),
            Self::Enemies => schema_of::<records::Enemies>(),
            Self::Upgrades => schema_of::<records::Upgrades>(),
            Self::Modes => schema_of::<Modes>(),
        }
    }

    /// The data file that has this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|file| file.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    File(PathBuf),
    /// The nodes of a `levels.json` that has no `nodes.json` beside it.
    Row,
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn => write!(out, "built in"),
            Self::File(path) => write!(out, "{}", path.display()),
            Self::Row => write!(out, "none, so the levels are laid out in a row"),
        }
    }
}

/// The data files of a tuner's folder, over the built-in ones.
#[derive(Default)]
pub struct Folder {
    files: BTreeMap<DataFile, PathBuf>,
    /// What to read in place of `levels.json`, to see whether it could be saved.
    pub draft_levels: Option<Vec<u8>>,
}

impl Folder {
    pub fn open(dir: Option<&Path>, problems: &mut Problems) -> Option<Self> {
        let mut folder = Self::default();
        let Some(dir) = dir else { return Some(folder) };
        for path in problems.keep(list(dir))? {
            folder.admit(path, problems);
        }
        if folder.files.is_empty() {
            let message = "the folder holds no data file, so all the data is the built-in data";
            let help = "`polterex-tune init` writes the files into a folder for editing";
            problems.add(Problem::warning(&Place::whole(dir.display()), message, help));
        }
        Some(folder)
    }

    pub fn origin(&self, file: DataFile) -> Origin {
        match self.files.get(&file) {
            Some(path) => Origin::File(path.clone()),
            None if file == DataFile::Nodes && self.files.contains_key(&DataFile::Levels) => {
                Origin::Row
            }
            None => Origin::BuiltIn,
        }
    }

    /// As much of a data file as is right.
    pub fn read(&self, file: DataFile, problems: &mut Problems) -> Option<Item> {
        let source = match self.files.get(&file) {
            Some(path) => {
                let draft = self.draft_levels.clone().filter(|_| file == DataFile::Levels);
                draft
                    .map_or_else(|| contents(path), Ok)
                    .and_then(|bytes| json::decode(&path.to_string_lossy(), &bytes))
            }
            None => {
                let bytes = built_in(Path::new(&file.name())).unwrap_or_default();
                json::decode(&format!("built-in {}", file.name()), &bytes)
            }
        };
        json::read(&problems.keep(source)?, &file.schema(), problems)
    }

    /// A file that `levels.json` names, from wherever that came.
    pub fn beside_levels(&self, relative: &Path) -> io::Result<Vec<u8>> {
        match self.files.get(&DataFile::Levels).and_then(|levels| levels.parent()) {
            Some(dir) => disk::read(&dir.join(relative)),
            None => built_in(relative).ok_or(io::ErrorKind::NotFound.into()),
        }
    }

    fn admit(&mut self, path: PathBuf, problems: &mut Problems) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let at = Place::whole(path.display());
        if let Some(file) = DataFile::named(&name) {
            if let Some(twin) = self.files.insert(file, path) {
                let message = format!("the folder has two files called {name}");
                let problem = Problem::error(&at, message, "remove or rename one of them");
                problems.add(problem.repeating(&Place::whole(twin.display())));
            }
        } else if looks_like_data(&name) {
            let stems = DataFile::ALL.into_iter().map(DataFile::stem);
            let help = match nearest(name.split('.').next().unwrap_or_default(), stems) {
                Some(stem) => format!("did you mean {stem}.json?"),
                None => {
                    format!("the data files are {}", DataFile::ALL.map(DataFile::name).join(", "))
                }
            };
            problems.add(Problem::warning(&at, "unknown file, which is not read", help));
        }
    }
}

pub fn contents(path: &Path) -> Result<Vec<u8>, Problem> {
    disk::read(path).map_err(|cause| {
        let help = "make it a file that you can read, or remove it";
        Problem::error(
            &Place::whole(path.display()),
            format!("cannot read the file: {cause}"),
            help,
        )
    })
}

fn built_in(relative: &Path) -> Option<Vec<u8>> {
    BUILT_IN.get_file(relative).map(|file| file.contents().to_vec())
}

/// Sorted, so that reports are the same on every system.
fn list(dir: &Path) -> Result<Vec<PathBuf>, Problem> {
    let paths =
        fs::read_dir(dir).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|cause| {
        let help = if dir.is_file() {
            "this is a file; name the folder that holds it"
        } else {
            "check its name; `polterex-tune init` makes a new one"
        };
        let message = format!("cannot open the data folder: {cause}");
        Problem::error(&Place::whole(dir.display()), message, help)
    })?;
    paths.sort();
    Ok(paths)
}

/// Notepad adds `.txt` unseen. Schemas and editors' hidden files are expected here.
fn looks_like_data(name: &str) -> bool {
    let is_json = [".json", ".jsonc", ".json5", ".json.txt"].iter().any(|end| name.ends_with(end));
    is_json && !name.starts_with('.') && !name.ends_with(".schema.json")
}
