//! A *draft* is a folder of data with changes that are not saved yet.
//!
//! Every change is to the bytes of some file, so one history undoes them all, and the loader checks
//! a draft just as it would the folder. An [`Address`] names a value in a JSON file, and `splice`
//! sets it without touching the rest of the text. Several drafts may be open on one folder: each
//! keeps its changes in a `slot` of its own, and `merge`s what the others save.

mod address;
mod changes;
mod merge;
mod outside;
mod recovery;
mod slot;
mod splice;
mod swap;

use std::path::{Path, PathBuf};

pub use address::Address;
pub(crate) use address::{Document, Step};
use changes::{Changes, Versions, note};
pub(crate) use merge::Side;
use slot::Slot;
pub(crate) use splice::{laid_out, spliced};
pub(crate) use swap::swapped;

use super::bundle::{Bundle, Bytes, MANIFEST, Stamp};
use super::storage::SaveError;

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

pub struct Draft {
    folder: Bundle,
    /// Why it cannot be saved, if it has no folder.
    homeless: Option<String>,
    /// From what is on disk.
    unsaved: Changes,
    /// Since the last step was closed.
    open: Changes,
    done: Vec<Changes>,
    /// Each is the reverse of the step that was undone.
    undone: Vec<Changes>,
    stamp: Stamp,
    /// Where the unsaved changes are kept, once they are.
    slot: Option<Slot>,
    has_other_work: bool,
}

impl Draft {
    pub(crate) fn of(folder: Bundle) -> Self {
        Self {
            stamp: folder.stamp(),
            folder,
            homeless: None,
            unsaved: Changes::new(),
            open: Changes::new(),
            done: Vec::new(),
            undone: Vec::new(),
            slot: None,
            has_other_work: false,
        }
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
        let before = self.read(name);
        let name = name.to_lowercase();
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
        match self.done.pop().and_then(|step| self.revert(step)) {
            Some(reverse) => self.undone.push(reverse),
            None => self.done.clear(),
        }
    }

    pub(crate) fn redo(&mut self) {
        match self.undone.pop().and_then(|reverse| self.revert(reverse)) {
            Some(step) => self.done.push(step),
            None => self.undone.clear(),
        }
    }

    /// Takes a step back and gives its reverse, unless that would drop a later change. A file with
    /// no unsaved change is safe, since the step's version then clashes with any other on disk.
    fn revert(&mut self, mut step: Changes) -> Option<Changes> {
        if step
            .iter()
            .any(|(name, it)| self.unsaved.get(name).is_some_and(|now| now.after != it.after))
        {
            return None;
        }
        for (name, it) in &mut step {
            std::mem::swap(&mut it.before, &mut it.after);
            note(&mut self.unsaved, name, it.before.clone(), it.after.clone());
        }
        Some(step)
    }

    /// All that is unsaved becomes the only step.
    fn restart_history(&mut self) {
        self.done.clear();
        self.undone.clear();
        self.open = self.unsaved.clone();
        self.commit();
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Writes nothing while any of its files clashes with a change from outside. What others name
    /// is written before them, and removed after them.
    pub fn save(&mut self) -> Result<(), DraftError> {
        if let Some(why) = &self.homeless {
            return Err(DraftError::Homeless(why.clone()));
        }
        self.merge_outside_changes(None);
        if let Some(name) = self.clashes().first() {
            return Err(DraftError::Edited(self.folder.path().join(name)));
        }
        let was_up_to_date = self.stamp == self.folder.stamp();
        let mut files: Vec<_> = self.unsaved.clone().into_iter().collect();
        files.sort_by_key(|(name, it)| {
            (it.after.is_none(), !name.contains('/'), name.ends_with(".tmx"))
        });
        for (name, Versions { after, .. }) in files {
            let path = self.folder.locate(&name).map_err(SaveError::writing(self.folder.path()))?;
            match after {
                Some(bytes) => self.folder.storage().write_within(&path, &bytes)?,
                None => self.folder.storage().remove(&path)?,
            }
            self.unsaved.remove(&name);
        }
        // A change from outside that has not been followed yet must still be news.
        if was_up_to_date {
            self.stamp = self.folder.stamp();
        }
        Ok(self.keep()?)
    }
}
