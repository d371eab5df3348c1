//! A *draft* is a folder of data with changes that are not saved yet.
//!
//! Every change is to the bytes of some file, so one history undoes them all, and the loader checks
//! a draft just as it would the folder. An [`Address`] names a value in a JSON file, and `splice`
//! sets it without touching the rest of the text.

mod address;
mod recovery;
mod splice;

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub use address::Address;
pub(crate) use address::{Document, Step};
pub(crate) use splice::{laid_out, spliced};

use super::bundle::{Bundle, Bytes, MANIFEST, Stamp, stamp};
use super::disk::{self, SaveError};

/// The oldest steps are forgotten once the history holds more bytes than this.
const LONGEST_HISTORY: usize = 128 << 20;

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error(transparent)]
    Unwritten(#[from] SaveError),
    #[error("{} has been edited since it was loaded", .0.display())]
    Edited(PathBuf),
    #[error("{0}")]
    Homeless(String),
}

/// `None` is no file.
#[derive(Clone, PartialEq)]
struct Versions {
    before: Option<Bytes>,
    after: Option<Bytes>,
}

/// Files by their names in lower case.
type Changes = BTreeMap<String, Versions>;

#[derive(Clone)]
pub struct Draft {
    folder: Bundle,
    /// Why it cannot be saved, if it has no folder.
    homeless: Option<String>,
    /// From what is on disk.
    unsaved: Changes,
    /// Since the last step was closed.
    open: Changes,
    done: Vec<Changes>,
    undone: Vec<Changes>,
    stamp: Stamp,
}

impl Draft {
    pub(crate) fn of(folder: Bundle) -> Self {
        let (homeless, unsaved, open, done, undone) = Default::default();
        Self { stamp: stamp(folder.path()), folder, homeless, unsaved, open, done, undone }
    }

    /// An empty pack that can be tried out, but not saved for this reason.
    pub(crate) fn homeless(why: String) -> Self {
        let manifest = Bytes::from(&br#"{"id": "experiment"}"#[..]);
        let folder = Bundle::empty("experiment").with_draft(MANIFEST, Some(manifest));
        Self { homeless: Some(why), ..Self::of(folder) }
    }

    /// Nothing if it cannot be saved.
    pub(crate) fn dir(&self) -> Option<&Path> {
        self.homeless.is_none().then(|| self.folder.path())
    }

    /// As it would be once saved.
    pub(crate) fn bundle(&self) -> Bundle {
        let drafts = self.unsaved.iter();
        drafts.fold(self.folder.clone(), |all, (name, it)| all.with_draft(name, it.after.clone()))
    }

    pub(crate) fn read(&self, name: &str) -> Option<Bytes> {
        let unsaved = self.unsaved.get(&name.to_lowercase());
        unsaved.map_or_else(|| self.folder.read(name).ok().map(Bytes::from), |it| it.after.clone())
    }

    /// As a part of the step that is open. `None` removes the file.
    pub(crate) fn write(&mut self, name: &str, bytes: Option<Bytes>) {
        let (name, before) = (name.to_lowercase(), self.read(name));
        note(&mut self.open, &name, before.clone(), bytes.clone());
        note(&mut self.unsaved, &name, before, bytes);
    }

    /// Closes the step, and says whether it changed anything.
    pub(crate) fn commit(&mut self) -> bool {
        if self.open.is_empty() {
            return false;
        }
        self.done.push(std::mem::take(&mut self.open));
        self.undone.clear();
        let bulk = |step: &Changes| step.values().flat_map(|it| &it.after).map(|it| it.len()).sum();
        let mut held: usize = self.done.iter().map::<usize, _>(bulk).sum();
        while held > LONGEST_HISTORY && self.done.len() > 1 {
            held -= bulk(&self.done.remove(0));
        }
        true
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        let Some(step) = self.done.pop() else { return };
        step.iter().for_each(|(name, it)| {
            note(&mut self.unsaved, name, it.after.clone(), it.before.clone())
        });
        self.undone.push(step);
    }

    pub(crate) fn redo(&mut self) {
        let Some(step) = self.undone.pop() else { return };
        step.iter().for_each(|(name, it)| {
            note(&mut self.unsaved, name, it.before.clone(), it.after.clone())
        });
        self.done.push(step);
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Writes nothing if any of its files has been changed from outside. What others name is
    /// written before them, and removed after them.
    pub fn save(&mut self) -> Result<(), DraftError> {
        if let Some(why) = &self.homeless {
            return Err(DraftError::Homeless(why.clone()));
        } else if let Some(name) = self.clashes().first() {
            return Err(DraftError::Edited(self.folder.path().join(name)));
        }
        let mut files = Vec::from_iter(self.unsaved.clone());
        files.sort_by_key(|(name, it)| {
            (it.after.is_none(), !name.contains('/'), name.ends_with(".tmx"))
        });
        for (name, Versions { after, .. }) in files {
            let path = self.folder.locate(&name).map_err(SaveError::writing(self.folder.path()))?;
            match after {
                Some(bytes) => disk::write_within(&path, &bytes)?,
                None => remove(&path).map_err(SaveError::writing(&path))?,
            }
            self.unsaved.remove(&name);
        }
        self.stamp = stamp(self.folder.path());
        Ok(self.keep()?)
    }

    /// The files that have been changed both here and from outside.
    pub(crate) fn clashes(&self) -> Vec<String> {
        let clashes = |(name, it): &(&String, &Versions)| match self.folder.read(name) {
            Ok(bytes) => {
                ![&it.before, &it.after].iter().any(|known| known.as_deref() == Some(&bytes))
            }
            Err(cause) => {
                cause.kind() != ErrorKind::NotFound || it.before.is_some() && it.after.is_some()
            }
        };
        self.unsaved.iter().filter(clashes).map(|(name, _)| name.clone()).collect()
    }

    /// Takes the outside version of each of those, and keeps this one beside it under a hidden name.
    pub(crate) fn yield_clashes(&mut self) -> Result<Vec<PathBuf>, SaveError> {
        let mut kept = Vec::new();
        for name in self.clashes() {
            let stem = format!(".{}.mine", name.replace('/', "-"));
            let path = disk::unused_path(self.folder.path(), &stem, "");
            if let Some(mine) = &self.unsaved[&name].after {
                disk::write(&path, mine)?;
                kept.push(path);
            }
            self.unsaved.remove(&name);
            self.forget(&name);
        }
        self.keep().map(|()| kept)
    }

    /// Whether any file has been saved from outside since this was last asked.
    pub(crate) fn has_news(&mut self) -> bool {
        let now = self.dir().map_or_else(|| self.stamp.clone(), stamp);
        let before = std::mem::replace(&mut self.stamp, now.clone());
        let changed = now
            .iter()
            .filter(|it| !before.contains(it))
            .chain(before.iter().filter(|it| !now.contains(it)));
        if now == before {
            return false;
        }
        changed.for_each(|(name, ..)| self.forget(&name.to_lowercase()));
        true
    }

    /// Steps that touch a file would bring back an old version over a newer one from outside.
    fn forget(&mut self, name: &str) {
        if self.unsaved.contains_key(name) {
            return;
        }
        for steps in [&mut self.done, &mut self.undone] {
            steps.drain(
                ..steps.iter().rposition(|it| it.contains_key(name)).map_or(0, |last| last + 1),
            );
        }
    }
}

/// Extends the change to a file, and drops it once it has come back to where it began.
fn note(changes: &mut Changes, name: &str, before: Option<Bytes>, after: Option<Bytes>) {
    let before = changes.remove(name).map_or(before, |earlier| earlier.before);
    if before != after {
        changes.insert(name.to_owned(), Versions { before, after });
    }
}

fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|it| if it.kind() == ErrorKind::NotFound { Ok(()) } else { Err(it) })
}
