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
use std::path::{Path, PathBuf};
use std::{fs, io};

pub use destination::Destination;
pub use kind::Kind;
use kind::Refusal;

use super::disk::{self, SaveError};

/// What one run may write over.
#[derive(Default)]
pub struct Outputs {
    is_forced: bool,
    /// The files that it reads, with every link resolved.
    inputs: BTreeSet<PathBuf>,
}

impl Outputs {
    pub fn new(is_forced: bool) -> Self {
        Self { is_forced, inputs: BTreeSet::new() }
    }

    /// Notes files that this run reads.
    pub fn spare(&mut self, paths: impl IntoIterator<Item: AsRef<Path>>) {
        self.inputs.extend(paths.into_iter().filter_map(|path| fs::canonicalize(path).ok()));
    }

    /// The file that the user named, or why it is not to be replaced.
    pub fn named(&self, path: &Path, kind: Kind) -> Result<Destination, SaveError> {
        if !disk::is_stream(path) {
            disk::check_writable(path).map_err(SaveError::writing(path))?;
            self.check_named(path, kind).map_err(|refusal| {
                let advice = format!("{refusal}; name another file, or add --force to replace it");
                SaveError::writing(path)(io::Error::other(advice))
            })?;
        }
        Ok(match kind {
            // It is to be edited, and the editor knows a map of ours by writing the same bytes again.
            Kind::TiledMap => Destination::plain(path),
            _ => Destination::sealed(path, kind),
        })
    }

    /// The `usual` name, or else the first numbered one that is free or ours to replace.
    pub fn unnamed(&self, usual: &Path, kind: Kind) -> Destination {
        let is_ours = |path: &Path| !self.reads(path) && kind.is_untouched(path);
        let path = disk::first_name(usual, |path| self.may_take(path, || is_ours(path)));
        Destination::sealed(&path, kind)
    }

    /// Whether a name that the user did not choose can be used. `is_ours` judges a file that has it.
    pub(crate) fn may_take(&self, path: &Path, is_ours: impl FnOnce() -> bool) -> bool {
        if disk::is_stream(path) || !path.exists() {
            return true;
        }
        disk::check_writable(path).is_ok() && (self.is_forced || is_ours())
    }

    pub(crate) fn reads(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| self.inputs.contains(&path))
    }

    fn check_named(&self, path: &Path, kind: Kind) -> Result<(), Refusal> {
        if self.is_forced {
            return Ok(());
        }
        if self.reads(path) {
            return Err(Refusal::Read);
        }
        // An empty file, as `mktemp` makes, has nothing to lose.
        if !fs::metadata(path).is_ok_and(|file| file.len() > 0) {
            return Ok(());
        }
        match kind.check(path) {
            Err(Refusal::OtherKind(_)) if is_link_to_same_extension(path) => Ok(()),
            verdict => verdict,
        }
    }
}

/// Whoever made such a link has said what kind of file belongs at its end.
fn is_link_to_same_extension(path: &Path) -> bool {
    let target = disk::link_target(path);
    path.is_symlink() && path.extension().is_some() && target.extension() == path.extension()
}
