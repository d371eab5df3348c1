//! The folder where the game keeps the last and the best run of each level.
//!
//! Only a better run of the same game ever replaces a best one. Any other that must make way is
//! *set aside* under a name that no file has.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::ReplayError;
use super::record::Replay;
use crate::files::disk::{self, SaveError};
use crate::rules::content::LevelId;

pub struct ReplayStore {
    /// The profile's folder, which holds the lock.
    profile: PathBuf,
    dir: PathBuf,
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
    pub fn in_folder(profile: &Path) -> Self {
        Self { profile: profile.to_owned(), dir: profile.join("replays") }
    }

    /// A store within this one, for games whose level ids mean something else.
    pub fn section(&self, name: &str) -> Self {
        Self { profile: self.profile.clone(), dir: self.dir.join(name) }
    }

    /// Nothing if the level has no best run.
    pub fn best(&self, level: LevelId) -> Option<Result<Replay, ReplayError>> {
        let best = self.best_file(level);
        best.exists().then(|| Replay::open(&best))
    }

    pub fn best_file(&self, level: LevelId) -> PathBuf {
        self.file(level, "best")
    }

    /// The files of a level's retired runs, the latest first.
    pub fn retired(&self, level: LevelId) -> Vec<PathBuf> {
        let prefix = format!("level-{level}-retired");
        let mut names = self.names(|name| name.starts_with(&prefix));
        names.sort_by(|a, b| b.len().cmp(&a.len()).then(b.cmp(a)));
        names.into_iter().map(|name| self.dir.join(name)).collect()
    }

    /// The run that was kept last, if it can be read.
    pub fn newest(&self) -> Option<Replay> {
        let runs = self
            .names(|name| name.ends_with("-last.replay"))
            .into_iter()
            .map(|name| self.dir.join(name));
        Replay::open(&runs.max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok())?)
            .ok()
    }

    /// The best run is the unassisted win with the highest score, of those that `is_current`.
    pub fn keep(
        &self,
        run: &Replay,
        is_current: impl FnOnce(&Replay) -> bool,
    ) -> Result<Option<SetAside>, KeepError> {
        let [last, best] = ["last", "best"].map(|which| self.file(run.level, which));
        let bytes = run.to_bytes()?;
        fs::create_dir_all(&self.dir).map_err(SaveError::writing(&self.dir))?;
        let _lock = disk::lock(&self.profile);
        disk::sweep(&last);
        disk::sweep(&best);
        disk::write(&last, &bytes)?;
        if !run.is_unassisted_win() {
            return Ok(None);
        }
        let set_aside = match self.best(run.level) {
            None => None,
            Some(Err(ReplayError::Newer { .. })) => return Ok(None),
            Some(Err(_)) => Some(SetAside::Damaged(self.set_aside(run.level, "damaged")?)),
            Some(Ok(old)) if !is_current(&old) => {
                Some(SetAside::Retired(self.set_aside(run.level, "retired")?))
            }
            Some(Ok(old)) if run.verdict.score > old.verdict.score => None,
            Some(Ok(_)) => return Ok(None),
        };
        disk::write(&best, &bytes)?;
        Ok(set_aside)
    }

    /// Renames the best run to `level-0-retired`, or else `level-0-retired-2`, and so on.
    fn set_aside(&self, level: LevelId, why: &str) -> Result<PathBuf, SaveError> {
        let mut aside = self.file(level, why);
        for count in 2.. {
            if !aside.exists() {
                break;
            }
            aside = self.file(level, &format!("{why}-{count}"));
        }
        fs::rename(self.best_file(level), &aside).map_err(SaveError::writing(&aside))?;
        Ok(aside)
    }

    fn names(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let files = fs::read_dir(&self.dir).into_iter().flatten().flatten();
        let names = files.filter_map(|file| file.file_name().into_string().ok());
        names.filter(|name| name.ends_with(".replay") && is_wanted(name)).collect()
    }

    fn file(&self, level: LevelId, which: &str) -> PathBuf {
        self.dir.join(format!("level-{level}-{which}.replay"))
    }
}
