//! What a place that holds files must be able to do.

use std::ffi::OsString;
use std::fmt::Debug;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

/// Unless it says otherwise, a method acts on whatever a link leads to.
pub(super) trait Backend: Debug + Send + Sync {
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;
    /// The names in a folder, in any order.
    fn list(&self, dir: &Path) -> io::Result<Box<dyn Iterator<Item = OsString>>>;
    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>>;
    /// Makes or replaces the file or link at the path, in one step. It changes nothing if it fails.
    fn replace(&self, path: &Path, fill: Fill) -> io::Result<()>;
    /// With any that are missing above it.
    fn create_folder(&self, dir: &Path) -> io::Result<()>;
    /// A file, a folder or a link.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// A file or a link.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// While another has the lock it waits, or else fails with `WouldBlock`.
    fn lock(&self, path: &Path, waits: bool) -> io::Result<Lock>;
    /// The one name of something that exists, however the path is written.
    fn canonical(&self, path: &Path) -> io::Result<PathBuf>;

    /// Where the link at the path points. Only a disk has links.
    fn read_link(&self, _path: &Path) -> Option<PathBuf> {
        None
    }

    /// The files that have been written, moved or removed since the last call. Only memory notes them.
    fn take_changes(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// To write to a pipe or a device. Only a disk has them.
    fn open_stream(&self, _path: &Path) -> io::Result<Box<dyn Write>> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// Writes a file's contents.
pub(super) type Fill<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// It is held until it is dropped, or the program ends.
pub(crate) type Lock = Box<dyn Send + Sync>;

pub(crate) trait Reader: Read + Seek + Send {}

impl<T: Read + Seek + Send> Reader for T {}

pub(crate) struct Metadata {
    pub kind: EntryKind,
    /// In bytes.
    pub length: u64,
    pub modified: Option<Timestamp>,
    pub is_read_only: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EntryKind {
    File,
    Folder,
    /// A pipe or a device.
    Stream,
}
