//! A *slot* is a hidden zip in a pack's folder that holds one draft's unsaved changes.
//!
//! The first is `.unsaved.zip`, the next `.unsaved-2.zip`, and so on. Only the draft that has
//! claimed a slot reads, writes or removes it. The claim is a lock, which a kill lets go of.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::changes::{Changes, Versions};
use crate::files::bundle::zip::{self, Zip};
use crate::files::bundle::{Bundle, Bytes, name_of};
use crate::files::storage::{Lock, SaveError, Storage, file_name};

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
    storage: Storage,
    zip: PathBuf,
    /// Nothing where the folder cannot be written.
    lock: Option<Lock>,
}

impl Slot {
    /// Those that hold work and belong to no open draft, lowest first.
    pub(super) fn abandoned(folder: &Bundle) -> Vec<Self> {
        let paths = folder.storage().list(folder.path());
        let numbers: BTreeSet<u32> =
            paths.filter_map(|path| number_of(&file_name(&path))).collect();
        let claimed = numbers.into_iter().filter_map(|number| Self::claim(folder, number));
        claimed.filter(|slot| slot.storage.exists(&slot.zip)).collect()
    }

    pub(super) fn unused(folder: &Bundle) -> Self {
        let mut claimed = (1..).filter_map(|number| Self::claim(folder, number));
        claimed.find(|slot| !slot.storage.exists(&slot.zip)).expect("the numbers never run out")
    }

    /// Nothing if another draft has it.
    fn claim(folder: &Bundle, number: u32) -> Option<Self> {
        let storage = folder.storage().clone();
        let zip = folder.path().join(zip_name(number));
        match storage.try_lock(&zip.with_extension("lock")) {
            Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => None,
            lock => Some(Self { number, storage, zip, lock: lock.ok() }),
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
        self.storage.write_within(&self.zip, &packed)
    }

    /// A damaged zip is moved aside, and one of a later format is left for the program that wrote it.
    pub(super) fn read(&self) -> io::Result<Changes> {
        match unpack(&self.storage, &self.zip) {
            Ok(Some(changes)) => Ok(changes),
            Ok(None) => {
                let path = self.zip.display();
                Err(io::Error::other(format!("{path}: it is from a newer Polterex")))
            }
            Err(cause) => {
                let dir = self.zip.parent().unwrap_or(Path::new(""));
                let aside = self.storage.unused_path(dir, ".unsaved-damaged", ".zip");
                self.storage.rename(&self.zip, &aside)?;
                Err(io::Error::other(format!("{}: {cause}", aside.display())))
            }
        }
    }

    pub(super) fn clear(&self) -> Result<(), SaveError> {
        self.storage.remove(&self.zip)
    }
}

impl Drop for Slot {
    /// The file goes while it is still locked, so that it is never taken from a later holder.
    fn drop(&mut self) {
        if self.lock.is_some() {
            self.storage.remove(&self.zip.with_extension("lock")).ok();
        }
    }
}

fn zip_name(number: u32) -> String {
    if number == 1 { format!("{STEM}.zip") } else { format!("{STEM}-{number}.zip") }
}

fn number_of(file_name: &str) -> Option<u32> {
    match file_name.strip_prefix(STEM)?.strip_suffix(".zip")? {
        "" => Some(1),
        suffix => suffix.strip_prefix('-')?.parse().ok(),
    }
}

/// Nothing if it is of another version.
fn unpack(storage: &Storage, path: &Path) -> io::Result<Option<Changes>> {
    let zip = Zip::open(storage, path)?;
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
