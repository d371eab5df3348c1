//! The files of a folder on disk.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::{MOST_FILES, is_litter, spelling};

/// How many folders down a file may lie.
pub(super) const DEEPEST: u32 = 6;

/// Each file's name, length and time of change. It differs once any file has been saved.
pub(crate) type Stamp = Vec<(String, u64, Option<SystemTime>)>;

/// Of a folder or of a single file.
pub(crate) fn stamp(path: &Path) -> Stamp {
    let of = |name: String, file: fs::Metadata| (name, file.len(), file.modified().ok());
    match fs::metadata(path) {
        Ok(file) if file.is_file() => vec![of(String::new(), file)],
        _ => {
            let files = names(path, DEEPEST).into_iter();
            let mut stamp = Stamp::from_iter(
                files.filter_map(|name| fs::metadata(path.join(&name)).ok().map(|it| of(name, it))),
            );
            stamp.sort();
            stamp
        }
    }
}

/// The shallowest come first. At a depth of 0, folders are listed as if they were files.
pub(super) fn names(dir: &Path, depth: u32) -> Vec<String> {
    let (mut names, mut folders, mut seen) = (Vec::new(), vec![String::new()], 0);
    for _ in 0..=depth {
        for folder in std::mem::take(&mut folders) {
            for entry in fs::read_dir(dir.join(&folder)).into_iter().flatten().flatten() {
                let name = entry.file_name().to_string_lossy().into_owned();
                seen += 1;
                if depth > 0 && seen > 2 * MOST_FILES {
                    return names;
                } else if is_litter(&name) {
                    continue;
                } else if depth > 0 && entry.path().is_dir() {
                    folders.push(format!("{folder}{name}/"));
                } else {
                    names.push(format!("{folder}{name}"));
                }
            }
        }
    }
    names
}

pub(super) fn in_any_case(dir: PathBuf, name: &str) -> io::Result<PathBuf> {
    let (exact, key) = (dir.join(name), spelling::key(name));
    if exact.exists() {
        return Ok(exact);
    }
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let mut alike = entries.filter(|it| spelling::key(&it.file_name().to_string_lossy()) == key);
    match (alike.next(), alike.next()) {
        (Some(only), None) => Ok(only.path()),
        (Some(_), Some(_)) => {
            Err(io::Error::other("several files have that name in other letter cases"))
        }
        _ => Ok(exact),
    }
}
