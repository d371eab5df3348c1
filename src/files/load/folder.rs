//! Where each data file comes from: a tuner's folder, or else the built-in data.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::{fmt, fs, io};

use include_dir::{Dir, include_dir};

use super::additions::{Additions, GROWING, Growing};
use super::data_file::DataFile;
use super::json::{self, Item, nearest};
use super::report::{Problem, Problems};
use super::source::Place;
use crate::files::disk;
use crate::rules::content::DataVersion;

pub(crate) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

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
pub(crate) struct Folder {
    /// Gives a file of the built-in data.
    built_in: fn(&Path) -> Option<Vec<u8>>,
    additions: Vec<Additions>,
    files: BTreeMap<DataFile, PathBuf>,
    /// What to read in place of `levels.json`, to see whether it could be saved.
    pub draft_levels: Option<Vec<u8>>,
}

impl Folder {
    pub(crate) fn open(dir: Option<&Path>, problems: &mut Problems) -> Option<Self> {
        Self::open_over(built_in, dir, problems)
    }

    pub(crate) fn open_over(
        built_in: fn(&Path) -> Option<Vec<u8>>,
        dir: Option<&Path>,
        problems: &mut Problems,
    ) -> Option<Self> {
        let mut folder =
            Self { built_in, additions: Vec::new(), files: BTreeMap::new(), draft_levels: None };
        let Some(dir) = dir else { return Some(folder) };
        for path in problems.keep(list(dir))? {
            folder.admit(path, problems);
        }
        if folder.files.is_empty() {
            let message = "the folder holds no data file, so all the data is the built-in data";
            let help = "`polterex-tune init` writes the files into a folder for editing";
            problems.add(Problem::warning(&Place::whole(dir.display()), message, help));
        }
        folder.additions =
            GROWING.iter().filter_map(|growing| folder.additions_to(growing)).collect();
        Some(folder)
    }

    pub(crate) fn origin(&self, file: DataFile) -> Origin {
        match self.files.get(&file) {
            Some(path) => Origin::File(path.clone()),
            None if file == DataFile::Nodes && self.files.contains_key(&DataFile::Levels) => {
                Origin::Row
            }
            None => Origin::BuiltIn,
        }
    }

    /// As much of a data file as is right.
    pub(crate) fn read(&self, file: DataFile, problems: &mut Problems) -> Option<Item> {
        let Some(path) = self.files.get(&file) else {
            let mut root = self.read_built_in(file, problems)?;
            self.additions.iter().for_each(|additions| additions.redirect(file, &mut root));
            return Some(root);
        };
        let draft = self.draft_levels.clone().filter(|_| file == DataFile::Levels);
        let bytes = problems.keep(draft.map_or_else(|| contents(path), Ok))?;
        let source = problems.keep(json::decode(&path.to_string_lossy(), &bytes))?;
        let mut root = json::read(&source, &file.schema(), problems)?;
        self.check_version(file, &root, problems);
        self.additions.iter().for_each(|additions| additions.supply(file, &mut root));
        Some(root)
    }

    pub(crate) fn read_built_in(&self, file: DataFile, problems: &mut Problems) -> Option<Item> {
        let bytes = (self.built_in)(Path::new(&file.name())).unwrap_or_default();
        let source = problems.keep(json::decode(&format!("built-in {}", file.name()), &bytes))?;
        json::read(&source, &file.schema(), problems)
    }

    /// Nothing is added where no built-in file is in use that could name it.
    fn additions_to(&self, growing: &'static Growing) -> Option<Additions> {
        let is_named = growing.named_in.iter().any(|(file, _)| !self.files.contains_key(file));
        (is_named && self.files.contains_key(&growing.file)).then_some(())?;
        // Whatever is wrong with either is reported when it is read in earnest.
        let unheard = &mut Problems::default();
        let (theirs, ours) =
            (self.read(growing.file, unheard)?, self.read_built_in(growing.file, unheard)?);
        Some(Additions::find(growing, &theirs, &ours))
    }

    fn check_version(&self, file: DataFile, root: &Item, problems: &mut Problems) {
        let Some(version) = root.get::<DataVersion>("version").filter(|it| !it.is_first()) else {
            return;
        };
        let known = self.read_built_in(file, problems).and_then(|root| root.get("version"));
        if Some(version) > known {
            let message = format!("the file is of version {}, from a newer Polterex", version.0);
            problems.add(Problem::error(root.place_of("version"), message, "update Polterex"));
        }
    }

    /// A file that `levels.json` or one of its maps names, from wherever that came.
    pub(crate) fn beside_levels(&self, relative: &Path) -> io::Result<Vec<u8>> {
        let mut within = PathBuf::new();
        for part in relative.components() {
            match part {
                Component::Normal(name) => within.push(name),
                Component::CurDir => {}
                Component::ParentDir if within.pop() => {}
                _ => return Err(io::Error::other("it is outside the data folder")),
            }
        }
        match self.files.get(&DataFile::Levels).and_then(|levels| levels.parent()) {
            Some(dir) => disk::read(&within.iter().try_fold(dir.to_owned(), in_any_case)?),
            None => (self.built_in)(&within).ok_or(io::ErrorKind::NotFound.into()),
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
            let stems = DataFile::ALL.iter().map(|file| file.stem());
            let help = match nearest(name.split('.').next().unwrap_or_default(), stems) {
                Some(stem) => format!("did you mean {stem}.json?"),
                None => {
                    let names = Vec::from_iter(DataFile::ALL.iter().map(|file| file.name()));
                    format!("the data files are {}", names.join(", "))
                }
            };
            problems.add(Problem::warning(&at, "unknown file, which is not read", help));
        }
    }
}

/// Names are blind to case, as they are on the systems where most folders are made.
fn in_any_case(dir: PathBuf, name: &OsStr) -> io::Result<PathBuf> {
    let (exact, lower) = (dir.join(name), |name: &OsStr| name.to_string_lossy().to_lowercase());
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let mut alike = entries.filter(|entry| lower(&entry.file_name()) == lower(name));
    match (alike.next(), alike.next()) {
        (Some(only), None) => Ok(only.path()),
        (Some(_), Some(_)) if !exact.exists() => {
            Err(io::Error::other("several files have that name in other letter cases"))
        }
        _ => Ok(exact),
    }
}

pub(crate) fn contents(path: &Path) -> Result<Vec<u8>, Problem> {
    disk::read(path).map_err(|cause| {
        let help = "make it a file that you can read, or remove it";
        Problem::error(
            &Place::whole(path.display()),
            format!("cannot read the file: {cause}"),
            help,
        )
    })
}

pub(crate) fn built_in(relative: &Path) -> Option<Vec<u8>> {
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
