//! Loads the data folder again whenever one of its files is saved.
//!
//! It polls. That is a few `stat`s, and unlike notifications it sees the same thing whether an
//! editor writes in place, renames, or replaces the whole folder, on any file system.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, SystemTime};

use crate::app::cli;
use crate::files::load::Report;
use crate::rules::content::Content;

/// A change must hold still for this long, so that a file is not read half written.
const INTERVAL: Duration = Duration::from_millis(120);
/// How many folders down a drawn map may lie, and how many entries of a folder are looked at.
const DEPTH: u32 = 2;
const MOST_ENTRIES: usize = 2000;
const MAP_FILES: [&str; 4] = [".png", ".tmx", ".tsx", ".tx"];

/// Each file's name, length and time of change.
type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

pub(crate) struct Watcher(Receiver<Result<Content, Report>>);

impl Watcher {
    pub(crate) fn start(folder: PathBuf) -> Self {
        let (sender, receiver) = channel();
        let mut loaded = listing(&folder, DEPTH);
        let mut last = loaded.clone();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(INTERVAL);
                let now = listing(&folder, DEPTH);
                if now == last && now != loaded {
                    loaded.clone_from(&now);
                    if sender.send(reload(&folder)).is_err() {
                        return;
                    }
                }
                last = now;
            }
        });
        Self(receiver)
    }

    /// The folder as it was last saved, if that is news.
    pub(crate) fn news(&self) -> Option<Result<Content, Report>> {
        self.0.try_iter().last()
    }
}

/// Errors and warnings go to the terminal as well, where they are whole and can be copied.
fn reload(folder: &Path) -> Result<Content, Report> {
    cli::load_data(Some(folder)).inspect_err(|report| cli::note(report))
}

/// The JSON files and the maps, less hidden ones such as an editor's.
fn listing(folder: &Path, depth: u32) -> Listing {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_ENTRIES) {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        let Some(file) = fs::metadata(&path).ok().filter(|_| !name.starts_with('.')) else {
            continue;
        };
        if file.is_dir() && depth > 0 {
            files.extend(listing(&path, depth - 1));
        } else if MAP_FILES.iter().any(|end| name.ends_with(end))
            || name.ends_with(".json") && depth == DEPTH
        {
            files.push((path, file.len(), file.modified().ok()));
        }
    }
    files.sort();
    files
}
