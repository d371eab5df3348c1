//! The folder where the game keeps the last run of each level, and its best of each class.
//!
//! Only a better run of the same game and class ever replaces a best one. Any other that must make way is
//! *set aside* under a name that no file has.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::file::ReplayError;
use crate::files::storage::{SaveError, Storage, file_name};
use crate::rules::campaign::Class;
use crate::rules::content::LevelId;
use crate::rules::matchplay::Replay;

/// The sections whose numbers are not those of levels.
const MODES: [&str; 8] =
    ["endless", "daily", "custom", "town", "together", "feast", "crown", "hunt"];
const MODS: &str = "mods-";

#[derive(Clone)]
pub struct ReplayStore {
    storage: Storage,
    /// The profile's folder, which holds the lock.
    profile: PathBuf,
    dir: PathBuf,
}

/// A file of a store, or of a section within it.
pub(crate) struct StoredRun {
    pub path: PathBuf,
    pub level: LevelId,
    /// The way to it from the store.
    pub sections: Vec<String>,
    /// Such as "last", "best" or "retired-2".
    pub which: String,
}

impl StoredRun {
    pub(crate) fn is_in(&self, section: &str) -> bool {
        self.sections.iter().any(|name| name == section)
    }

    pub(crate) fn is_of_a_mode(&self) -> bool {
        MODES.iter().any(|mode| self.is_in(mode))
    }
}

/// Why a best run made way, and where it is now.
#[derive(Debug, PartialEq, Eq)]
pub enum SetAside {
    Retired(PathBuf),
    Damaged(PathBuf),
}

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub enum KeepError {
    Unfit(#[from] ReplayError),
    Unwritten(#[from] SaveError),
}

impl ReplayStore {
    pub fn new(storage: &Storage, profile: &Path) -> Self {
        Self { storage: storage.clone(), profile: profile.to_owned(), dir: profile.join("replays") }
    }

    /// A store within this one, for games whose level ids mean something else.
    pub fn section(&self, name: &str) -> Self {
        Self { dir: self.dir.join(name), ..self.clone() }
    }

    pub(crate) fn under_mods(&self, mods: Option<u32>) -> Self {
        mods.map_or_else(|| self.clone(), |mods| self.section(&format!("{MODS}{mods:08x}")))
    }

    /// Where the best runs of a class are. Its mods and its scoring are not looked at.
    pub(crate) fn of_class(&self, class: Class) -> Self {
        if class.words() == Class::USUAL.words() {
            self.clone()
        } else {
            self.section(&class.words().join("-"))
        }
    }

    /// Nothing if the level has no best run.
    pub fn best(&self, level: LevelId) -> Option<Result<Replay, ReplayError>> {
        let best = self.best_file(level);
        self.storage.exists(&best).then(|| Replay::read(&self.storage, &best))
    }

    pub(crate) fn best_file(&self, level: LevelId) -> PathBuf {
        self.file(level, "best")
    }

    /// Every run that it and its sections hold, the latest first.
    pub(crate) fn runs(&self) -> Vec<StoredRun> {
        let mut runs = Vec::new();
        let mut folders = vec![(self.dir.clone(), Vec::new())];
        while let Some((dir, sections)) = folders.pop() {
            for path in self.storage.list(&dir) {
                let name = file_name(&path);
                if self.storage.has_folder(&path) && !self.storage.has_link(&path) {
                    folders.push((path, [&sections[..], &[name]].concat()));
                } else if let Some((level, which)) = parts_of(&name) {
                    runs.push(StoredRun { path, level, sections: sections.clone(), which });
                }
            }
        }
        runs.sort_by_cached_key(|run| {
            let written = self.storage.metadata(&run.path).ok().and_then(|file| file.modified);
            Reverse((written, run.path.clone()))
        });
        runs
    }

    /// The run that was kept last, outside any section, if it can be read.
    pub(crate) fn newest(&self) -> Option<Replay> {
        let is_last = |run: &StoredRun| run.sections.is_empty() && run.which == "last";
        let run = self.runs().into_iter().find(is_last)?;
        Replay::read(&self.storage, &run.path).ok()
    }

    /// Copies in a run of another store, as one of `level` under `mods` unless it names its own.
    /// If its place is taken it is kept as a retired one.
    pub(crate) fn take_copy(
        &self,
        run: &StoredRun,
        level: LevelId,
        mods: Option<u32>,
    ) -> Result<(), SaveError> {
        let has_mods = run.sections.iter().any(|name| name.starts_with(MODS));
        let top = if has_mods { self.clone() } else { self.under_mods(mods) };
        let store = run.sections.iter().fold(top, |store, name| store.section(name));
        let unread = |cause| SaveError::Read { path: run.path.clone(), cause };
        let bytes = self.storage.read(&run.path).map_err(unread)?;
        let place = store.file(level, &run.which);
        match self.storage.read(&place) {
            Err(_) if !self.storage.exists(&place) => self.storage.write_within(&place, &bytes),
            Ok(there) if there == bytes || run.which == "last" => Ok(()),
            _ => self.storage.write(&store.unused_file(level, "retired"), &bytes),
        }
    }

    /// The best run is the unassisted win with the highest score, of those that are scored as
    /// this one is and that `is_current`.
    pub fn keep(
        &self,
        run: &Replay,
        is_current: impl FnOnce(&Replay) -> bool,
    ) -> Result<Option<SetAside>, KeepError> {
        let bytes = run.to_bytes()?;
        self.storage.create_folder(&self.dir)?;
        let _lock = self.storage.lock_folder(&self.profile);
        self.storage.sweep(&self.best_file(run.level));
        self.storage.write_within(&self.file(run.level, "last"), &bytes)?;
        if !run.is_unassisted_win() {
            return Ok(None);
        }
        self.sort_by_class(run.level)?;
        let store = self.of_class(run.class());
        let set_aside = match store.best(run.level) {
            None => None,
            Some(Err(ReplayError::Newer { .. })) => return Ok(None),
            Some(Err(_)) => Some(SetAside::Damaged(store.set_aside(run.level, "damaged")?)),
            Some(Ok(old)) if old.class().scoring != run.class().scoring || !is_current(&old) => {
                Some(SetAside::Retired(store.set_aside(run.level, "retired")?))
            }
            Some(Ok(old)) if run.verdict.score > old.verdict.score => None,
            Some(Ok(_)) => return Ok(None),
        };
        self.storage.write_within(&store.best_file(run.level), &bytes)?;
        Ok(set_aside)
    }

    /// Earlier releases kept a best run of any class where that of the usual one belongs.
    fn sort_by_class(&self, level: LevelId) -> Result<(), SaveError> {
        let Some(Ok(best)) = self.best(level) else { return Ok(()) };
        let home = self.of_class(best.class());
        if home.dir == self.dir {
            return Ok(());
        }
        let mut place = home.best_file(level);
        if self.storage.exists(&place) {
            place = home.unused_file(level, "retired");
        }
        self.storage.rename(&self.best_file(level), &place).map_err(SaveError::writing(&place))
    }

    fn set_aside(&self, level: LevelId, why: &str) -> Result<PathBuf, SaveError> {
        let aside = self.unused_file(level, why);
        self.storage.rename(&self.best_file(level), &aside).map_err(SaveError::writing(&aside))?;
        Ok(aside)
    }

    /// `level-0-retired`, or else `level-0-retired-2`, and so on.
    fn unused_file(&self, level: LevelId, which: &str) -> PathBuf {
        self.storage.unused_path(&self.dir, &format!("level-{level}-{which}"), ".replay")
    }

    fn file(&self, level: LevelId, which: &str) -> PathBuf {
        self.dir.join(format!("level-{level}-{which}.replay"))
    }
}

fn parts_of(file_name: &str) -> Option<(LevelId, String)> {
    let (level, which) =
        file_name.strip_prefix("level-")?.strip_suffix(".replay")?.split_once('-')?;
    Some((LevelId(level.parse().ok()?), which.to_owned()))
}
