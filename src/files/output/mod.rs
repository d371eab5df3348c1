//! Which files a program may replace with what it makes.
//!
//! | The file | May be replaced |
//! |---|---|
//! | One that the user did not name | Only if it is as a program of ours wrote it |
//! | One that the user named | Only if it is of the [`Kind`] being written |
//! | A pipe, a device or a link | Never: it is written through |
//!
//! What the run reads is never replaced, and `--force` sets all of this aside. Ask [`Outputs`] for a
//! [`Destination`] before any long work, and write to that afterwards.

mod destination;
mod kind;
mod seal;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

pub use destination::Destination;
pub use kind::Kind;
use kind::Refusal;

use super::storage::{SaveError, Storage, first_name};

/// What one run may write over.
pub struct Outputs {
    pub(crate) storage: Storage,
    is_forced: bool,
    /// The files that it reads, with every link resolved.
    inputs: BTreeSet<PathBuf>,
}

impl Outputs {
    pub fn new(storage: &Storage, is_forced: bool) -> Self {
        Self { storage: storage.clone(), is_forced, inputs: BTreeSet::new() }
    }

    /// Notes files that this run reads.
    pub fn spare(&mut self, paths: impl IntoIterator<Item: AsRef<Path>>) {
        for path in paths {
            self.inputs.extend(self.storage.canonical(path.as_ref()));
        }
    }

    /// The file that the user named, or why it is not to be replaced.
    pub fn named(&self, path: &Path, kind: Kind) -> Result<Destination, SaveError> {
        if !self.storage.is_stream(path) {
            self.storage.check_writable(path).map_err(SaveError::writing(path))?;
            self.check_named(path, kind).map_err(|refusal| {
                let advice = format!("{refusal}; name another file, or add --force to replace it");
                SaveError::writing(path)(io::Error::other(advice))
            })?;
        }
        // A map is to be edited, and the editor knows one of ours by writing the same bytes again.
        let seal = if matches!(kind, Kind::TiledMap) { None } else { kind.seal() };
        Ok(Destination { storage: self.storage.clone(), path: path.to_owned(), seal })
    }

    /// The `usual` name, or else the first numbered one that is free or ours to replace.
    pub fn unnamed(&self, usual: &Path, kind: Kind) -> Destination {
        let is_ours = |path: &Path| !self.reads(path) && kind.is_untouched(&self.storage, path);
        let path = first_name(usual, |path| self.may_take(path, || is_ours(path)));
        Destination { storage: self.storage.clone(), path, seal: kind.seal() }
    }

    /// Whether a name that the user did not choose can be used. `is_ours` judges a file that has it.
    pub(crate) fn may_take(&self, path: &Path, is_ours: impl FnOnce() -> bool) -> bool {
        if self.storage.is_stream(path) || !self.storage.exists(path) {
            return true;
        }
        self.storage.check_writable(path).is_ok() && (self.is_forced || is_ours())
    }

    pub(crate) fn reads(&self, path: &Path) -> bool {
        self.storage.canonical(path).is_ok_and(|path| self.inputs.contains(&path))
    }

    fn check_named(&self, path: &Path, kind: Kind) -> Result<(), Refusal> {
        if self.is_forced {
            return Ok(());
        }
        if self.reads(path) {
            return Err(Refusal::Read);
        }
        // An empty file, as `mktemp` makes, has nothing to lose.
        if !self.storage.metadata(path).is_ok_and(|file| file.length > 0) {
            return Ok(());
        }
        match kind.check(&self.storage, path) {
            Err(Refusal::OtherKind(_)) if is_link_to_same_extension(&self.storage, path) => Ok(()),
            verdict => verdict,
        }
    }
}

/// Whoever made such a link has said what kind of file belongs at its end.
fn is_link_to_same_extension(storage: &Storage, path: &Path) -> bool {
    let target = storage.link_target(path);
    storage.has_link(path) && path.extension().is_some() && target.extension() == path.extension()
}
