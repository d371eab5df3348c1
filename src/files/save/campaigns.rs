//! Which folder of the profile holds each campaign's progress and replays.

use std::path::{Path, PathBuf};
use std::{fs, io};

use xxhash_rust::xxh3::xxh3_64;

use crate::files::disk::{self, SaveError};
use crate::files::load::Author;

const PROGRESS: &str = "progress.json";

/// A pack is known by its id, and a plain folder by its path.
pub(super) fn folder(root: &Path, authors: &[Author]) -> PathBuf {
    let Some(top) = authors.last() else { return root.to_owned() };
    let marks = authors.iter().map(|author| match &author.id {
        Some(id) => id.as_bytes().to_vec(),
        None => {
            let path = fs::canonicalize(&author.path).unwrap_or_else(|_| author.path.clone());
            path.into_os_string().into_encoded_bytes()
        }
    });
    let digest = xxh3_64(&Vec::from_iter(marks).join(&0)) as u32;
    let name = top.id.as_deref().map_or(String::new(), |id| disk::slug(id) + "-");
    root.join("campaigns").join(format!("{name}{digest:08x}"))
}

pub(super) fn has_progress(dir: &Path) -> bool {
    dir.join(PROGRESS).exists()
}

/// Copies what was saved while a pack was a plain folder, and says whether there was any. The
/// progress comes last, so a copy that is cut short is made again.
pub(super) fn carry_over(root: &Path, authors: &[Author]) -> Result<bool, SaveError> {
    let [pack @ Author { id: Some(_), .. }] = authors else { return Ok(false) };
    let (from, to) = (folder(root, &[Author { id: None, ..pack.clone() }]), folder(root, authors));
    if !has_progress(&from) {
        return Ok(false);
    }
    let replays = copy_folder(&from.join("replays"), &to.join("replays"));
    let progress = replays.and_then(|()| disk::read(&from.join(PROGRESS)));
    disk::write(&to.join(PROGRESS), &progress.map_err(SaveError::writing(&to))?).map(|()| true)
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from).into_iter().flatten().flatten() {
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
