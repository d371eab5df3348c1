//! The machine's own files.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::backend::{Backend, EntryKind, Fill, Lock, Metadata, Reader};

#[derive(Debug)]
pub(super) struct Disk;

impl Backend for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let found = fs::metadata(path)?;
        let kind = if found.is_file() {
            EntryKind::File
        } else if found.is_dir() {
            EntryKind::Folder
        } else {
            EntryKind::Stream
        };
        Ok(Metadata {
            kind,
            length: found.len(),
            modified: found.modified().ok().and_then(|time| time.try_into().ok()),
            is_read_only: found.permissions().readonly(),
        })
    }

    fn list(&self, dir: &Path) -> io::Result<Box<dyn Iterator<Item = OsString>>> {
        Ok(Box::new(fs::read_dir(dir)?.flatten().map(|entry| entry.file_name())))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(File::open(path)?))
    }

    fn replace(&self, path: &Path, fill: Fill) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        fill(&mut file)?;
        file.commit()
    }

    fn create_folder(&self, dir: &Path) -> io::Result<()> {
        fs::create_dir_all(dir)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path, waits: bool) -> io::Result<Lock> {
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        let locked = if waits { file.lock().map_err(TryLockError::Error) } else { file.try_lock() };
        match locked {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            // Its last holder has removed it since it was opened, so this lock keeps nobody out.
            Ok(()) if !path.exists() => self.lock(path, waits),
            // Where the file system has no locks, saving without one is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Box::new(file)),
        }
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn read_link(&self, path: &Path) -> Option<PathBuf> {
        fs::read_link(path).ok()
    }

    fn open_stream(&self, path: &Path) -> io::Result<Box<dyn Write>> {
        // Standard output may be a file that already holds something.
        Ok(Box::new(File::options().append(true).open(path)?))
    }
}
