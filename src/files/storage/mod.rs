//! Where files are kept: on the disk, or in memory. Nothing else in the library touches a file.
//!
//! A `Backend` does the few plain things that differ between the two. [`Storage`] builds on them what
//! every caller relies on: reads that are bounded, and writes that happen fully or not at all.

mod backend;
mod disk;
mod memory;
mod names;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use backend::Backend;
pub(crate) use backend::{EntryKind, Lock, Metadata, Reader};
pub(crate) use names::{file_name, first_name, names_a_device, slug};

use crate::platform::clock;

/// No larger file is read or written.
pub(crate) const MOST_BYTES: usize = 16 << 20;

/// Why a file was left as it was.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is from a newer Polterex (format {version}), so it is neither used nor changed",
        path.display())]
    Newer { path: PathBuf, version: u64 },
}

impl SaveError {
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }
}

/// Its clones share its files.
#[derive(Clone, Debug)]
pub struct Storage(Arc<dyn Backend>);

impl Default for Storage {
    fn default() -> Self {
        Self::disk()
    }
}

impl Storage {
    pub fn disk() -> Self {
        Self(Arc::new(disk::Disk))
    }

    /// A new one, with nothing in it.
    pub fn memory() -> Self {
        Self(Arc::new(memory::Memory::default()))
    }

    pub(crate) fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.0.metadata(path)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    pub(crate) fn has_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|it| it.kind == EntryKind::File)
    }

    pub(crate) fn has_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|it| it.kind == EntryKind::Folder)
    }

    pub(crate) fn has_link(&self, path: &Path) -> bool {
        self.0.read_link(path).is_some()
    }

    pub(crate) fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.canonical(path)
    }

    /// What is in a folder, in any order. Nothing if it cannot be read.
    pub fn list(&self, dir: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        let names = self.0.list(dir).into_iter().flatten();
        let dir = dir.to_owned();
        names.map(move |name| dir.join(name))
    }

    /// Every file in a folder and those within it, in order. Links to folders are not followed.
    pub(crate) fn files_under(&self, dir: &Path) -> Vec<PathBuf> {
        let within = |path: PathBuf| match self.has_folder(&path) {
            true if self.has_link(&path) => Vec::new(),
            true => self.files_under(&path),
            false => vec![path],
        };
        let mut files: Vec<_> = self.list(dir).flat_map(within).collect();
        files.sort();
        files
    }

    /// The files in memory that have been written, moved or removed since the last call.
    pub fn take_changes(&self) -> Vec<PathBuf> {
        self.0.take_changes()
    }

    /// Why a folder cannot be listed.
    pub(crate) fn check_listable(&self, dir: &Path) -> io::Result<()> {
        self.0.list(dir).map(drop)
    }

    pub(crate) fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        // Opening a pipe would wait for ever.
        if self.metadata(path)?.kind != EntryKind::File {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        self.0.open(path)
    }

    /// Stops one byte past the size limit, which is enough for a file to be refused.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A symbolic link is written through, not replaced, and a read-only file is left alone.
    pub(crate) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        self.write_by(path, |file| file.write_all(bytes))
    }

    /// As [`Self::write`], for what is made as it is written.
    pub(crate) fn write_by(
        &self,
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), SaveError> {
        self.check_writable(path).map_err(SaveError::writing(path))?;
        self.0.replace(&self.link_target(path), Box::new(fill)).map_err(SaveError::writing(path))
    }

    /// As [`Self::write`], making any folder that is missing.
    pub fn write_within(&self, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        self.check_writable(path).map_err(SaveError::writing(path))?;
        self.create_parent(path).map_err(SaveError::writing(path))?;
        self.sweep(path);
        self.write(path, bytes)
    }

    /// What forbids putting a file here, whatever it would hold.
    pub(crate) fn check_writable(&self, path: &Path) -> io::Result<()> {
        let fault = match self.metadata(path) {
            _ if cfg!(windows) && names_a_device(path) => "Windows keeps that name for a device",
            Ok(file) if file.kind == EntryKind::Folder => "it is a folder",
            Ok(file) if file.is_read_only => "it is read-only",
            Err(_) if self.has_link(&self.link_target(path)) => "its links lead round in a circle",
            _ => return Ok(()),
        };
        Err(io::Error::other(fault))
    }

    pub(crate) fn create_folder(&self, dir: &Path) -> Result<(), SaveError> {
        self.0.create_folder(dir).map_err(SaveError::writing(dir))
    }

    /// It makes any folder that is missing.
    pub(crate) fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.create_parent(to)?;
        self.0.rename(from, to)
    }

    /// It is no error if there is no such file.
    pub(crate) fn remove(&self, path: &Path) -> Result<(), SaveError> {
        match self.0.remove(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome.map_err(SaveError::writing(path)),
        }
    }

    /// Waits for other copies of the game to leave a folder, and keeps them out. Nothing if the
    /// folder cannot be written.
    pub(crate) fn lock_folder(&self, dir: &Path) -> Option<Lock> {
        self.0.lock(&dir.join(".lock"), true).ok()
    }

    /// The error is `WouldBlock` while another has the lock.
    pub(crate) fn try_lock(&self, path: &Path) -> io::Result<Lock> {
        self.0.lock(path, false)
    }

    /// Where a chain of links ends, even if no file is there yet.
    pub(crate) fn link_target(&self, path: &Path) -> PathBuf {
        self.link_chain(path).last().unwrap_or_default()
    }

    /// Whether it is a pipe, a device, or a file that a program has open, as `/dev/stdout` is.
    pub(crate) fn is_stream(&self, path: &Path) -> bool {
        let is_special = self.metadata(path).is_ok_and(|it| it.kind == EntryKind::Stream);
        let is_descriptor = |link: PathBuf| {
            link.starts_with("/dev/fd") || link.starts_with("/proc") && self.has_link(&link)
        };
        let is_windows_device = cfg!(windows) && path.extension().is_none() && names_a_device(path);
        is_special || is_windows_device || self.link_chain(path).any(is_descriptor)
    }

    pub(crate) fn open_stream(&self, path: &Path) -> io::Result<Box<dyn Write>> {
        self.0.open_stream(path)
    }

    /// Removes the temporary files that were left beside `path` by a write that was killed. A recent
    /// one may be another program's write in progress, and stays.
    pub(crate) fn sweep(&self, path: &Path) {
        const ABANDONED_SECONDS: i64 = 60 * 60;
        let Some((dir, name)) = path.parent().zip(path.file_name()) else { return };
        // The disk adds six random letters and digits.
        let prefix = format!(".{}.", name.display());
        let is_random =
            |end: &str| end.len() == 6 && end.bytes().all(|it| it.is_ascii_alphanumeric());
        for file in self.list(dir) {
            if file_name(&file).strip_prefix(&prefix).is_some_and(is_random)
                && let Ok(Metadata { modified: Some(time), .. }) = self.metadata(&file)
                && clock::now().as_second() - time.as_second() > ABANDONED_SECONDS
            {
                self.remove(&file).ok();
            }
        }
    }

    /// `stem.end`, or else `stem-2.end`, and so on. It is never the name of a device on Windows.
    pub(crate) fn unused_path(&self, dir: &Path, stem: &str, end: &str) -> PathBuf {
        names::numbered_paths(dir, stem, end).find(|path| !self.exists(path)).unwrap_or_default()
    }

    /// `mine.zip` for the folder `mine`, however that is written.
    pub(crate) fn zip_beside(&self, dir: &Path) -> PathBuf {
        let named = match self.canonical(dir) {
            Ok(whole) if dir.file_name().is_none() => whole,
            _ => dir.components().collect(),
        };
        named.with_added_extension("zip")
    }

    fn create_parent(&self, path: &Path) -> io::Result<()> {
        path.parent().map_or(Ok(()), |dir| self.0.create_folder(dir))
    }

    /// The path, and each that it leads to.
    fn link_chain(&self, path: &Path) -> impl Iterator<Item = PathBuf> {
        /// As many as Linux follows.
        const MOST_LINKS: usize = 40;
        let follow = |link: &PathBuf| Some(link.parent()?.join(self.0.read_link(link)?));
        std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
    }
}
