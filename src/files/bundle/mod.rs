//! A *bundle* is the files of a folder or of a zip, by their names within it.
//!
//! Names are parted by `/` and blind to case and to how accents are encoded, as they are on the
//! systems where most bundles are made.

mod folder;
mod papers;
pub(crate) mod spelling;
pub(crate) mod zip;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use self::zip::is_as_packed;
use super::storage::{EntryKind, MOST_BYTES, Storage};
pub(crate) use folder::{Stamp, stamp};
pub(crate) use papers::is_for_people;

/// The most files in a pack.
pub(crate) const MOST_FILES: usize = 4000;
/// The file that makes a bundle a pack.
pub(crate) const MANIFEST: &str = "pack.json";

pub(crate) type Bytes = Arc<[u8]>;

#[derive(Clone)]
pub struct Bundle {
    storage: Storage,
    path: PathBuf,
    store: Store,
    /// Unsaved files that stand in for the stored ones, by their names in lower case. `None` hides one.
    drafts: BTreeMap<String, Option<Bytes>>,
    /// The stored files that it or any clone of it has read.
    inputs: Arc<Mutex<BTreeSet<PathBuf>>>,
}

#[derive(Clone)]
enum Store {
    Folder,
    Zip(zip::Zip),
    Nothing,
}

impl Bundle {
    pub(crate) fn open(storage: &Storage, path: &Path) -> io::Result<Self> {
        let store = if storage.has_file(path) {
            Store::Zip(zip::Zip::open(storage, path)?)
        } else {
            storage.check_listable(path)?;
            Store::Folder
        };
        let bundle = Self::of(storage.clone(), path, store);
        bundle.inputs().insert(path.to_owned());
        Ok(bundle)
    }

    /// A zip that is yet to be written to this path.
    pub(crate) fn of_zip(path: &Path, bytes: Bytes) -> io::Result<Self> {
        Ok(Self::of(Storage::memory(), path, Store::Zip(zip::Zip::new(bytes)?)))
    }

    /// One that is stored nowhere. Messages call it by the name.
    pub(crate) fn empty(name: &str) -> Self {
        Self::of(Storage::memory(), name.as_ref(), Store::Nothing)
    }

    fn of(storage: Storage, path: &Path, store: Store) -> Self {
        let path = path.to_owned();
        Self { storage, path, store, drafts: BTreeMap::new(), inputs: Arc::default() }
    }

    /// What is read of it then counts as read of `outer`.
    pub(crate) fn within(self, outer: &Self) -> Self {
        Self { inputs: Arc::clone(&outer.inputs), ..self }
    }

    pub(crate) fn with_draft(mut self, name: &str, bytes: Option<Bytes>) -> Self {
        self.drafts.insert(spelling::key(name), bytes);
        self
    }

    pub(crate) fn storage(&self) -> &Storage {
        &self.storage
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn stamp(&self) -> Stamp {
        stamp(&self.storage, &self.path)
    }

    pub(crate) fn is_folder(&self) -> bool {
        matches!(self.store, Store::Folder)
    }

    /// The names at its top, sorted so that reports are the same on every system.
    pub(crate) fn top_names(&self) -> Vec<String> {
        let mut names = self.names(0);
        names.retain(|name| !name.contains('/'));
        names
    }

    /// Every file that is not hidden, sorted. It stops a little past the limit.
    pub(crate) fn all_names(&self) -> Vec<String> {
        self.names(folder::DEEPEST)
    }

    pub(crate) fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        match (self.drafts.get(&spelling::key(name)), &self.store) {
            (Some(Some(draft)), _) => Ok(draft.to_vec()),
            (Some(None), _) | (None, Store::Nothing) => Err(ErrorKind::NotFound.into()),
            (None, Store::Folder) => {
                self.count_as_read(name);
                self.storage.read(&self.locate(name)?)
            }
            (None, Store::Zip(zip)) => zip.read(name),
        }
    }

    /// Whether it has the file, and that is small enough to be read.
    pub(crate) fn has_within_limit(&self, name: &str) -> bool {
        if !self.is_folder() || self.drafts.contains_key(&spelling::key(name)) {
            return self.read(name).is_ok();
        }
        let file = self.locate(name).and_then(|path| self.storage.metadata(&path));
        file.is_ok_and(|file| file.kind == EntryKind::File && file.length <= MOST_BYTES as u64)
    }

    /// For a file that is needed by one that has been read.
    pub(crate) fn count_as_read(&self, name: &str) {
        self.inputs().extend(self.locate(name));
    }

    /// The stored files that must not be written over by the run that has loaded it.
    pub(crate) fn files_read(&self) -> BTreeSet<PathBuf> {
        self.inputs().clone()
    }

    fn inputs(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What to say if a name that was not found may be in the zip, in another code page.
    pub(crate) fn code_page_doubt(&self, name: &str) -> Option<String> {
        let Store::Zip(zip) = &self.store else { return None };
        Some(zip.code_page_doubt(name)?.to_string())
    }

    /// Where a file is, or would be.
    pub(crate) fn locate(&self, name: &str) -> io::Result<PathBuf> {
        name.split('/')
            .try_fold(self.path.clone(), |dir, part| folder::in_any_case(&self.storage, dir, part))
    }

    fn names(&self, depth: u32) -> Vec<String> {
        let mut names = match &self.store {
            Store::Folder => {
                let names = folder::names(&self.storage, &self.path, depth);
                names.iter().map(|it| spelling::composed(it)).collect()
            }
            Store::Zip(zip) => zip.names(),
            Store::Nothing => Vec::new(),
        };
        names.retain(|name| !self.drafts.contains_key(&spelling::key(name)));
        names.extend(self.drafts.iter().filter(|it| it.1.is_some()).map(|it| it.0.clone()));
        names.sort();
        names
    }
}

/// The name that a relative path has within a bundle.
pub(crate) fn name_of(relative: &Path) -> io::Result<String> {
    let mut parts = Vec::new();
    for part in relative.components() {
        match part {
            Component::Normal(name) => parts.push(name.to_string_lossy()),
            Component::CurDir => {}
            Component::ParentDir if parts.pop().is_some() => {}
            _ => return Err(io::Error::other("it is outside the data folder")),
        }
    }
    Ok(parts.join("/"))
}

/// What systems and editors leave among people's files.
fn is_litter(part: &str) -> bool {
    let names = ["__MACOSX", "Thumbs.db", "desktop.ini"];
    part.starts_with('.')
        || part.ends_with('~')
        || names.iter().any(|it| it.eq_ignore_ascii_case(part))
}
