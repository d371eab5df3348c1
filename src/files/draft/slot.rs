//! A *slot* is a hidden zip in a pack's folder that holds one draft's unsaved changes.
//!
//! The first is `.unsaved.zip`, the next `.unsaved-2.zip`, and so on. Only the draft that has
//! claimed a slot reads, writes or removes it. The claim is a lock, which a kill lets go of.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::changes::{Changes, Versions};
use crate::files::bundle::zip::{self, Zip};
use crate::files::bundle::{Bytes, name_of};
use crate::files::disk::{self, SaveError};

const STEM: &str = ".unsaved";
/// The entry that holds the version of this format.
const VERSION_ENTRY: &str = "version";
const VERSION: &[u8] = b"1";
/// Each file is there as it was on disk and as it is now. The `=` keeps one from passing for the
/// zip's own manifest.
const BEFORE: &str = "before/=";
const AFTER: &str = "after/=";

pub(super) struct Slot {
    pub number: u32,
    zip: PathBuf,
    /// Nothing where the folder cannot be written, or its file system has no locks.
    lock: Option<File>,
}

impl Slot {
    /// Those that hold work and belong to no open draft, lowest first.
    pub(super) fn abandoned(dir: &Path) -> Vec<Self> {
        let entries = fs::read_dir(dir).into_iter().flatten().flatten();
        let numbers: BTreeSet<u32> =
            entries.filter_map(|entry| number_of(entry.file_name().to_str()?)).collect();
        let claimed = numbers.into_iter().filter_map(|number| Self::claim(dir, number));
        claimed.filter(|slot| slot.zip.exists()).collect()
    }

    pub(super) fn unused(dir: &Path) -> Self {
        let mut number = 1;
        loop {
            if let Some(slot) = Self::claim(dir, number)
                && !slot.zip.exists()
            {
                return slot;
            }
            number += 1;
        }
    }

    /// Nothing if another draft has it.
    fn claim(dir: &Path, number: u32) -> Option<Self> {
        let zip = dir.join(file_name(number));
        let path = zip.with_extension("lock");
        let Ok(file) = File::options().create(true).write(true).truncate(false).open(&path) else {
            return Some(Self { number, zip, lock: None });
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            // Its last holder has removed it since it was opened, so this lock keeps nobody out.
            Ok(()) if !path.exists() => Self::claim(dir, number),
            Ok(()) | Err(TryLockError::Error(_)) => Some(Self { number, zip, lock: Some(file) }),
        }
    }

    pub(super) fn write(&self, changes: &Changes) -> Result<(), SaveError> {
        let mut files = Vec::new();
        for (name, Versions { before, after }) in changes {
            files.extend(before.as_deref().map(|bytes| (format!("{BEFORE}{name}"), bytes)));
            files.extend(after.as_deref().map(|bytes| (format!("{AFTER}{name}"), bytes)));
        }
        files.push((VERSION_ENTRY.to_owned(), VERSION));
        let entries = files.iter().map(|(name, bytes)| (name.as_str(), *bytes));
        let packed = zip::pack(entries).map_err(SaveError::writing(&self.zip))?;
        disk::write_within(&self.zip, &packed)
    }

    /// A damaged zip is moved aside, and one of a later format is left for the program that wrote it.
    pub(super) fn read(&self) -> io::Result<Changes> {
        match unpack(&self.zip) {
            Ok(Some(changes)) => Ok(changes),
            Ok(None) => {
                let path = self.zip.display();
                Err(io::Error::other(format!("{path}: it is from a newer Polterex")))
            }
            Err(cause) => {
                let dir = self.zip.parent().unwrap_or(Path::new(""));
                let aside = disk::unused_path(dir, ".unsaved-damaged", ".zip");
                fs::rename(&self.zip, &aside)?;
                Err(io::Error::other(format!("{}: {cause}", aside.display())))
            }
        }
    }

    pub(super) fn clear(&self) -> Result<(), SaveError> {
        remove_if_present(&self.zip).map_err(SaveError::writing(&self.zip))
    }
}

impl Drop for Slot {
    /// The file goes while it is still locked, so that it is never taken from a later holder.
    fn drop(&mut self) {
        if self.lock.is_some() {
            fs::remove_file(self.zip.with_extension("lock")).ok();
        }
    }
}

pub(super) fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

fn file_name(number: u32) -> String {
    if number == 1 { format!("{STEM}.zip") } else { format!("{STEM}-{number}.zip") }
}

fn number_of(file_name: &str) -> Option<u32> {
    match file_name.strip_prefix(STEM)?.strip_suffix(".zip")? {
        "" => Some(1),
        suffix => suffix.strip_prefix('-')?.parse().ok(),
    }
}

/// Nothing if it is of another version.
fn unpack(path: &Path) -> io::Result<Option<Changes>> {
    let zip = Zip::open(path)?;
    if zip.read(VERSION_ENTRY)? != VERSION {
        return Ok(None);
    }
    let mut changes = Changes::new();
    for entry in zip.names() {
        let Some(name) = entry.strip_prefix(BEFORE).or(entry.strip_prefix(AFTER)) else { continue };
        // Saving must not write outside the folder.
        name_of(name.as_ref())?;
        let bytes = Some(Bytes::from(zip.read(&entry)?));
        let versions = changes.entry(name.to_lowercase()).or_default();
        if entry.starts_with(BEFORE) {
            versions.before = bytes;
        } else {
            versions.after = bytes;
        }
    }
    Ok(Some(changes))
}
