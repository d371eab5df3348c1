//! What is not saved is kept in a hidden zip in the folder, so that it outlives a kill.

use std::io::{self, ErrorKind};

use super::{Draft, Versions, note, remove};
use crate::files::bundle::Bytes;
use crate::files::bundle::zip::{self, Zip};
use crate::files::disk::{self, SaveError};

const FILE: &str = ".unsaved.zip";
/// An entry that holds the version of this format.
const VERSION: (&str, &[u8]) = ("version", b"1");
/// Each file is there as it was on disk and as it is now. The `=` keeps one from passing for the
/// zip's own manifest.
const FOLDERS: [&str; 2] = ["before/=", "after/="];

impl Draft {
    pub fn keep(&self) -> Result<(), SaveError> {
        let Some(path) = self.dir().map(|dir| dir.join(FILE)) else { return Ok(()) };
        if self.is_saved() {
            return remove(&path).map_err(SaveError::writing(&path));
        }
        let files = Vec::from_iter(self.unsaved.iter().flat_map(|(name, it)| {
            let versions = FOLDERS.into_iter().zip([&it.before, &it.after]);
            versions.filter_map(move |(folder, bytes)| {
                Some((format!("{folder}{name}"), bytes.as_deref()?))
            })
        }));
        let entries = files.iter().map(|(name, bytes)| (name.as_str(), *bytes)).chain([VERSION]);
        disk::write_within(&path, &zip::pack(entries).map_err(SaveError::writing(&path))?)
    }

    /// Takes up what was kept, as one step, and says whether there was anything. A file that cannot
    /// be used is moved aside.
    pub fn recover(&mut self) -> io::Result<bool> {
        let Some(dir) = self.dir().map(ToOwned::to_owned) else { return Ok(false) };
        let kept = match read(&dir.join(FILE)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(false),
            Err(cause) => {
                let aside = disk::unused_path(&dir, ".unsaved-damaged", ".zip");
                std::fs::rename(dir.join(FILE), &aside)?;
                return Err(io::Error::other(format!("{}: {cause}", aside.display())));
            }
            Ok(kept) => kept,
        };
        for (name, Versions { before, after }) in kept {
            // The kill may have come half way through a save.
            if self.folder.read(&name).ok().as_deref() != after.as_deref() {
                self.unsaved.remove(&name);
                note(&mut self.open, &name, before.clone(), after.clone());
                note(&mut self.unsaved, &name, before, after);
            }
        }
        Ok(self.commit())
    }
}

fn read(path: &std::path::Path) -> io::Result<Vec<(String, Versions)>> {
    let kept = Zip::open(path)?;
    if kept.read(VERSION.0).ok().as_deref() != Some(VERSION.1) {
        return Err(io::Error::other("it is from a newer Polterex"));
    }
    let entries = kept.names();
    let mut names = Vec::from_iter(entries.iter().filter_map(|it| Some(it.split_once("/=")?.1)));
    names.sort_unstable();
    names.dedup();
    let versions = |name: &str| {
        let [before, after] = FOLDERS.map(|folder| {
            let entry = format!("{folder}{name}");
            entries.contains(&entry).then(|| kept.read(&entry).map(Bytes::from)).transpose()
        });
        crate::files::bundle::name_of(name.as_ref())?;
        Ok((name.to_owned(), Versions { before: before?, after: after? }))
    };
    names.into_iter().map(versions).collect()
}
