//! Loads the data again whenever one of its files is saved, or a pack is put on the shelf.
//!
//! It polls. That is a few `stat`s, and unlike notifications it sees the same thing whether an
//! editor writes in place, renames, or replaces the whole folder, on any file system.

use std::path::PathBuf;
use std::time::Duration;

use crate::app::cli;
use crate::files::bundle::{Stamp, stamp};
use crate::files::load::{Loaded, Report};
use crate::files::storage::Storage;
use crate::game::{DataSource, Troubles};
use crate::platform::jobs::Feed;

/// A change must hold still for this long, so that a file is not read half written.
const INTERVAL: Duration = Duration::from_millis(120);
const SAVES: [&str; 4] = ["progress", "settings", "packs", "campaigns"];
const DATA_FILES: [&str; 11] =
    [".json", ".png", ".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".xml", ".score", ".zip"];

/// It reports the data as it was last saved.
pub(super) type Watcher = Feed<Result<(Loaded, Troubles), Report>>;

pub(super) fn start(source: DataSource) -> Watcher {
    let paths = source.watched();
    let mut loaded = listing(&source.storage, &paths);
    let mut last = loaded.clone();
    Feed::every(INTERVAL, move || {
        let now = listing(&source.storage, &paths);
        let has_settled = now == last;
        last = now;
        if !has_settled || last == loaded {
            return None;
        }
        loaded.clone_from(&last);
        // Errors and warnings go to the terminal as well, where they are whole and can be copied.
        let data = source.load_what_works();
        match &data {
            Ok((loaded, _)) => cli::note_warnings(loaded),
            Err(report) => cli::note(report),
        }
        Some(data)
    })
}

fn listing(storage: &Storage, paths: &[PathBuf]) -> Vec<Stamp> {
    let of = |path: &PathBuf| {
        let mut files = stamp(storage, path);
        files.retain(|(name, ..)| name.is_empty() || is_data(&name.to_lowercase()));
        files
    };
    paths.iter().map(of).collect()
}

/// A profile may lie within a plain folder of data, and its saves are no reason to reload.
fn is_data(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_a_save = name.ends_with(".json") && SAVES.iter().any(|stem| name.starts_with(stem));
    !is_a_save && DATA_FILES.iter().any(|end| name.ends_with(end))
}
