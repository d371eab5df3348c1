//! A *bundle* is the files of a folder or of a zip, by their names within it.
//!
//! Names are parted by `/` and blind to case and to how accents are encoded, as they are on the
//! systems where most bundles are made.

mod folder;
pub(crate) mod spelling;
pub(crate) mod zip;

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::disk;
pub(crate) use folder::{Stamp, stamp};

/// The most files in a pack.
pub(crate) const MOST_FILES: usize = 4000;
/// The file that makes a bundle a pack.
pub(crate) const MANIFEST: &str = "pack.json";

pub(crate) type Bytes = Arc<[u8]>;

#[derive(Clone)]
pub struct Bundle {
    path: PathBuf,
    store: Store,
    /// Unsaved files that stand in for the stored ones, by their names in lower case. `None` hides one.
    drafts: BTreeMap<String, Option<Bytes>>,
}

#[derive(Clone)]
enum Store {
    Folder,
    Zip(zip::Zip),
    Nothing,
}

impl Bundle {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let store = if path.is_file() {
            Store::Zip(zip::Zip::open(path)?)
        } else {
            path.read_dir().map(|_| Store::Folder)?
        };
        Ok(Self { path: path.to_owned(), store, drafts: BTreeMap::new() })
    }

    /// One that is nowhere on disk. Messages call it by the name.
    pub(crate) fn empty(name: &str) -> Self {
        Self { path: name.into(), store: Store::Nothing, drafts: BTreeMap::new() }
    }

    pub(crate) fn with_draft(mut self, name: &str, bytes: Option<Bytes>) -> Self {
        self.drafts.insert(spelling::key(name), bytes);
        self
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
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
            (None, Store::Folder) => disk::read(&self.locate(name)?),
            (None, Store::Zip(zip)) => zip.read(name),
        }
    }

    /// What to say if a name that was not found may be in the zip, in another code page.
    pub(crate) fn code_page_doubt(&self, name: &str) -> Option<String> {
        let Store::Zip(zip) = &self.store else { return None };
        Some(zip.code_page_doubt(name)?.to_string())
    }

    /// Where a file is, or would be.
    pub(crate) fn locate(&self, name: &str) -> io::Result<PathBuf> {
        name.split('/').try_fold(self.path.clone(), folder::in_any_case)
    }

    fn names(&self, depth: u32) -> Vec<String> {
        let mut names = match &self.store {
            Store::Folder => {
                folder::names(&self.path, depth).iter().map(|it| spelling::composed(it)).collect()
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
