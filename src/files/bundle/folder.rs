//! The files of a folder.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{MOST_FILES, is_litter, spelling};
use crate::files::storage::{Storage, file_name};

/// How many folders down a file may lie.
pub(super) const DEEPEST: u32 = 6;

/// Each file's name, length and time of change. It differs once any file has been saved.
pub(crate) type Stamp = Vec<(String, u64, Option<Timestamp>)>;

/// Of a folder or of a single file.
pub(crate) fn stamp(storage: &Storage, path: &Path) -> Stamp {
    let of = |name: String, path: &Path| {
        let file = storage.metadata(path).ok()?;
        Some((name, file.length, file.modified))
    };
    if storage.has_file(path) {
        return of(String::new(), path).into_iter().collect();
    }
    let names = names(storage, path, DEEPEST).into_iter();
    let mut stamp: Stamp = names.filter_map(|name| of(name.clone(), &path.join(name))).collect();
    stamp.sort();
    stamp
}

/// The shallowest come first. At a depth of 0, folders are listed as if they were files.
pub(super) fn names(storage: &Storage, dir: &Path, depth: u32) -> Vec<String> {
    let mut names = Vec::new();
    let mut folders = vec![String::new()];
    let mut seen = 0;
    for _ in 0..=depth {
        for folder in std::mem::take(&mut folders) {
            for path in storage.list(&dir.join(&folder)) {
                let name = file_name(&path);
                seen += 1;
                if depth > 0 && seen > 2 * MOST_FILES {
                    return names;
                } else if is_litter(&name) {
                    continue;
                } else if depth > 0 && storage.has_folder(&path) {
                    folders.push(format!("{folder}{name}/"));
                } else {
                    names.push(format!("{folder}{name}"));
                }
            }
        }
    }
    names
}

pub(super) fn in_any_case(storage: &Storage, dir: PathBuf, name: &str) -> io::Result<PathBuf> {
    let exact = dir.join(name);
    if storage.exists(&exact) {
        return Ok(exact);
    }
    let wanted = spelling::key(name);
    let mut alike = storage.list(&dir).filter(|path| spelling::key(&file_name(path)) == wanted);
    match (alike.next(), alike.next()) {
        (Some(only), None) => Ok(only),
        (Some(_), Some(_)) => {
            Err(io::Error::other("several files have that name in other letter cases"))
        }
        _ => Ok(exact),
    }
}
