//! One folder, zip or pack of those that are loaded together.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use super::data_file::DataFile;
use super::json::{self, Item, nearest};
use super::manifest::Manifest;
use super::report::{Problem, Problems};
use super::source::Place;
use crate::files::bundle::{Bundle, MANIFEST, MOST_FILES, is_for_people, name_of, spelling};
use crate::files::storage::{Storage, names_a_device};
use crate::files::tmx;

/// The folder of a pack that holds a winning replay of each level.
pub(crate) const PROOFS: &str = "proofs/";

pub(super) struct Layer {
    pub bundle: Bundle,
    /// Without one it is a plain folder, whose files replace those below.
    pub manifest: Option<Manifest>,
    /// Each one's name, as it is spelled there.
    pub files: BTreeMap<DataFile, String>,
    /// The other files that it needs, by the keys of their names.
    used: RefCell<BTreeMap<String, String>>,
    /// The keys of those that it does not need, but that call for no further warning.
    excused: RefCell<BTreeSet<String>>,
}

pub(super) fn open_bundle(storage: &Storage, path: &Path) -> Result<Bundle, Problem> {
    Bundle::open(storage, path).map_err(|cause| {
        let is_zip = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));
        let (what, help) = match (is_zip, storage.has_file(path)) {
            (true, true) => ("zip", "make it again, from a pack's folder alone"),
            (true, false) => ("zip", "check its name"),
            (false, true) => ("data folder", "this is a file; name the folder that holds it"),
            _ => ("data folder", "check its name; `polterex-tune init` makes a new one"),
        };
        let message = format!("cannot open the {what}: {cause}");
        Problem::error(&Place::whole(path.display()), message, help)
    })
}

impl Layer {
    pub(super) fn open(bundle: Bundle, problems: &mut Problems) -> Option<Self> {
        let names = bundle.top_names();
        let is_pack = names.iter().any(|name| name.eq_ignore_ascii_case(MANIFEST));
        let mut layer = Self {
            bundle,
            manifest: None,
            files: BTreeMap::new(),
            used: RefCell::default(),
            excused: RefCell::default(),
        };
        for name in &names {
            layer.admit(name, problems);
        }
        if is_pack {
            let has = |file| layer.files.contains_key(&file);
            layer.manifest = Some(Manifest::read(&layer.bundle, has, problems)?);
        } else if layer.files.is_empty() {
            return layer.or_the_pack_within(&names, problems);
        }
        Some(layer)
    }

    /// Whether its file of this name stands in for those below.
    pub(super) fn replaces(&self, file: DataFile) -> bool {
        self.files.contains_key(&file) && self.manifest.as_ref().is_none_or(|it| it.replaces(file))
    }

    /// What messages call one of its files.
    pub(super) fn path_of(&self, name: &str) -> PathBuf {
        self.bundle.path().join(name)
    }

    /// One of its files as a whole.
    pub(super) fn place_of(&self, name: &str) -> Place {
        Place::whole(self.path_of(name).display())
    }

    /// Whether a place is in one of its data files.
    pub(super) fn holds(&self, place: &Place) -> bool {
        self.files.values().any(|name| self.path_of(name).to_string_lossy() == place.source.name)
    }

    /// As much of one of its data files as is right.
    pub(super) fn read(&self, file: DataFile, problems: &mut Problems) -> Option<Item> {
        let name = self.files.get(&file)?;
        let is_whole = self.replaces(file) || file == DataFile::Text;
        let shape = if is_whole { file.shape() } else { file.patch_shape() };
        json::read_in(&self.bundle, name, &shape, problems)
    }

    /// A map, or a file that one names. What only Tiled reads is needed too.
    pub(super) fn fetch(&self, name: &str) -> io::Result<Vec<u8>> {
        let bytes = self.bundle.read(name)?;
        self.note_used(name);
        let folder = Path::new(name).parent().unwrap_or(Path::new(""));
        for needed in tmx::references(&bytes).iter().flat_map(|path| name_of(&folder.join(path))) {
            self.bundle.count_as_read(&needed);
            self.note_used(&needed);
        }
        Ok(bytes)
    }

    pub(super) fn note_used(&self, name: &str) {
        self.used.borrow_mut().insert(spelling::key(name), name.to_owned());
    }

    pub(super) fn uses(&self, name: &str) -> bool {
        self.used.borrow().contains_key(&spelling::key(name))
    }

    /// Keeps a file that is not used from being reported as a stray.
    pub(super) fn excuse(&self, name: &str) {
        self.excused.borrow_mut().insert(spelling::key(name));
    }

    /// All that a pack needs. Call it when all has been read.
    pub(super) fn used_files(&self) -> BTreeSet<String> {
        let data = self.files.values().cloned().chain([MANIFEST.to_owned()]);
        data.chain(self.used.borrow().values().cloned()).collect()
    }

    /// Call it when all has been read. A plain folder may hold anything besides its data.
    pub(super) fn warn_of_unused(&self, problems: &mut Problems) {
        self.warn_of_device_names(problems);
        let names = if self.manifest.is_some() { self.bundle.all_names() } else { return };
        if names.len() > MOST_FILES {
            let message = format!("the pack has more than the limit of {MOST_FILES} files");
            let whole = Place::whole(self.bundle.path().display());
            return problems.error(&whole, message, "move out what is no part of it");
        }
        for name in names.iter().filter(|name| !self.has_a_use_for(&spelling::key(name))) {
            let help = "name it in a level's `map`, move it into sprites/ or music/, or remove it";
            problems.warn(&self.place_of(name), "nothing uses this file", help);
        }
    }

    /// A zip is read in place, but whoever unpacks it on Windows would lose these.
    fn warn_of_device_names(&self, problems: &mut Problems) {
        for name in self.used.borrow().values().filter(|name| names_a_device(name.as_ref())) {
            let message = "Windows keeps this name for a device, so the file cannot be saved there";
            problems.warn(&self.place_of(name), message, "rename it");
        }
    }

    /// `name` is a [`spelling::key`].
    fn has_a_use_for(&self, name: &str) -> bool {
        self.uses(name)
            || self.excused.borrow().contains(name)
            || is_for_people(name)
            || name.starts_with(PROOFS) && name.ends_with(".replay")
            || !name.contains('/') && (name.ends_with(".json") || looks_like_data(name))
    }

    fn admit(&mut self, spelling: &str, problems: &mut Problems) {
        let name = spelling.to_lowercase();
        let at = self.place_of(spelling);
        if let Some(file) = DataFile::named(&name) {
            if let Some(twin) = self.files.insert(file, spelling.to_owned()) {
                let message = format!("the folder has two files called {name}");
                let problem = Problem::error(&at, message, "remove or rename one of them");
                problems.add(problem.repeating(&self.place_of(&twin)));
            }
        } else if looks_like_data(&name) && name != MANIFEST {
            let stems = DataFile::ALL.iter().map(|file| file.stem()).chain(["pack"]);
            let help = match nearest(name.split('.').next().unwrap_or_default(), stems) {
                Some(stem) => format!("did you mean {stem}.json?"),
                None => {
                    let names: Vec<_> = DataFile::ALL.iter().map(|file| file.name()).collect();
                    format!("the data files are {}", names.join(", "))
                }
            };
            problems.warn(&at, "unknown file, which is not read", help);
        }
    }

    /// For a folder with no data. Unzipping often puts a pack one folder deeper than it seems.
    fn or_the_pack_within(self, names: &[String], problems: &mut Problems) -> Option<Self> {
        let storage = self.bundle.storage();
        let paths = names.iter().map(|name| self.path_of(name));
        let is_pack = |path: &PathBuf| {
            Bundle::open(storage, &path.join("")).is_ok_and(|it| it.read(MANIFEST).is_ok())
        };
        let packs: Vec<_> = paths.filter(is_pack).take(8).collect();
        let listed: Vec<_> = packs.iter().map(|path| path.display().to_string()).collect();
        let listed = listed.join(", ");
        let (instead, help) = match packs[..] {
            [] => (
                "all the data is the built-in data".to_owned(),
                "`polterex-tune init` writes the files into a folder for editing".to_owned(),
            ),
            [_] => {
                (format!("the pack {listed} within it is used"), format!("write --data {listed}"))
            }
            _ => ("none of the packs within it is used".into(), format!("name any of {listed}")),
        };
        let message = format!("the folder holds no data file, so {instead}");
        problems.warn(&Place::whole(self.bundle.path().display()), message, help);
        let [only] = &packs[..] else { return Some(self) };
        let pack = problems.keep(open_bundle(storage, only))?;
        Self::open(pack.within(&self.bundle), problems)
    }
}

/// Notepad adds `.txt` unseen. Schemas are expected here.
fn looks_like_data(name: &str) -> bool {
    let is_json = [".json", ".jsonc", ".json5", ".json.txt"].iter().any(|end| name.ends_with(end));
    is_json && !name.ends_with(".schema.json")
}
