//! Files that last only as long as the program holds them.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use parking_lot::{Condvar, Mutex};

use super::backend::{Backend, EntryKind, Fill, Lock, Metadata, Reader};

#[derive(Debug, Default)]
pub(super) struct Memory {
    tree: Mutex<Tree>,
    locks: Arc<Locks>,
}

#[derive(Debug, Default)]
struct Tree {
    /// By their [`key`]s. The root is not listed.
    entries: BTreeMap<PathBuf, Entry>,
    /// It stands in for the time in seconds, so that no two writes seem to be at once.
    writes: i64,
    changed: BTreeSet<PathBuf>,
}

#[derive(Clone, Debug)]
enum Entry {
    File { bytes: Arc<[u8]>, written: i64 },
    Folder,
}

#[derive(Debug, Default)]
struct Locks {
    held: Mutex<BTreeSet<PathBuf>>,
    released: Condvar,
}

struct HeldLock(Arc<Locks>, PathBuf);

impl Backend for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let (kind, length, written) = match self.tree.lock().get(path)? {
            Entry::File { bytes, written } => (EntryKind::File, bytes.len() as u64, written),
            Entry::Folder => (EntryKind::Folder, 0, 0),
        };
        let modified = Timestamp::from_second(written).ok();
        Ok(Metadata { kind, length, modified, is_read_only: false })
    }

    fn list(&self, dir: &Path) -> io::Result<Box<dyn Iterator<Item = OsString>>> {
        let tree = self.tree.lock();
        tree.check_folder(dir)?;
        let dir = key(dir);
        let children = tree.entries.keys().filter(|path| path.parent() == Some(&dir));
        let names: Vec<_> = children.filter_map(|path| path.file_name()).map(Into::into).collect();
        Ok(Box::new(names.into_iter()))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        match self.tree.lock().get(path)? {
            Entry::File { bytes, .. } => Ok(Box::new(Cursor::new(bytes))),
            Entry::Folder => Err(ErrorKind::IsADirectory.into()),
        }
    }

    fn replace(&self, path: &Path, fill: Fill) -> io::Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        let mut tree = self.tree.lock();
        tree.check_place(path)?;
        tree.writes += 1;
        let file = Entry::File { bytes: bytes.into(), written: tree.writes };
        tree.entries.insert(key(path), file);
        tree.changed.insert(key(path));
        Ok(())
    }

    fn create_folder(&self, dir: &Path) -> io::Result<()> {
        let mut tree = self.tree.lock();
        let mut folder = PathBuf::new();
        for name in &key(dir) {
            folder.push(name);
            tree.entries.entry(folder.clone()).or_insert(Entry::Folder);
            tree.check_folder(&folder)?;
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut tree = self.tree.lock();
        tree.get(from)?;
        tree.check_place(to)?;
        let from = key(from);
        let moved: Vec<_> = tree.entries.extract_if(.., |it, _| it.starts_with(&from)).collect();
        for (path, entry) in moved {
            let mut new = key(to);
            new.extend(path.iter().skip(from.iter().count()));
            if let Entry::File { .. } = entry {
                tree.changed.extend([path, new.clone()]);
            }
            tree.entries.insert(new, entry);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut tree = self.tree.lock();
        tree.check_place(path)?;
        tree.entries.remove(&key(path)).ok_or(ErrorKind::NotFound)?;
        tree.changed.insert(key(path));
        Ok(())
    }

    fn take_changes(&self) -> Vec<PathBuf> {
        std::mem::take(&mut self.tree.lock().changed).into_iter().collect()
    }

    fn lock(&self, path: &Path, waits: bool) -> io::Result<Lock> {
        let mut held = self.locks.held.lock();
        while !held.insert(key(path)) {
            if !waits {
                return Err(ErrorKind::WouldBlock.into());
            }
            self.locks.released.wait(&mut held);
        }
        Ok(Box::new(HeldLock(Arc::clone(&self.locks), key(path))))
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.tree.lock().get(path)?;
        Ok(Path::new("/").join(key(path)))
    }
}

impl Tree {
    fn get(&self, path: &Path) -> io::Result<Entry> {
        let key = key(path);
        if key.as_os_str().is_empty() {
            return Ok(Entry::Folder);
        }
        self.entries.get(&key).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn check_folder(&self, dir: &Path) -> io::Result<()> {
        match self.get(dir)? {
            Entry::Folder => Ok(()),
            Entry::File { .. } => Err(ErrorKind::NotADirectory.into()),
        }
    }

    /// Whether a file could be there.
    fn check_place(&self, path: &Path) -> io::Result<()> {
        if self.check_folder(path).is_ok() {
            return Err(ErrorKind::IsADirectory.into());
        }
        self.check_folder(&path.join(".."))
    }
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        let Self(locks, path) = self;
        locks.held.lock().remove(path);
        locks.released.notify_all();
    }
}

/// The way from the root, which is also where a relative path starts.
fn key(path: &Path) -> PathBuf {
    let mut key = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => key.push(name),
            Component::ParentDir => _ = key.pop(),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    key
}
