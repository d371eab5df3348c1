//! The folder where the game keeps the last and the best run of each level.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use super::file::ReplayError;
use super::record::Replay;
use crate::files::disk::{self, SaveError};
use crate::rules::content::LevelId;

pub struct ReplayStore(PathBuf);

impl ReplayStore {
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join("replays"))
    }

    /// A shelf within this one, for games whose level ids mean something else.
    pub fn section(&self, name: &str) -> Self {
        Self(self.0.join(name))
    }

    /// Nothing if the level has no best run.
    pub fn best(&self, level: LevelId) -> Option<Result<Replay, ReplayError>> {
        let best = self.file(level, "best");
        best.exists().then(|| Replay::open(&best))
    }

    /// Makes way for a new best run, whatever its score. The old one can still be watched.
    pub fn retire_best(&self, level: LevelId) -> Result<(), SaveError> {
        let retired = self.file(level, "retired");
        fs::rename(self.file(level, "best"), &retired).map_err(SaveError::writing(&retired))
    }

    /// The run that was kept last, if it can be read.
    pub fn newest(&self) -> Option<Replay> {
        let files = fs::read_dir(&self.0).ok()?.flatten();
        let runs =
            files.filter(|file| file.file_name().to_string_lossy().ends_with("-last.replay"));
        let newest = runs.max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok())?;
        Replay::open(&newest.path()).ok()
    }

    fn file(&self, level: LevelId, which: &str) -> PathBuf {
        self.0.join(format!("level-{level}-{which}.replay"))
    }

    /// The best run is the win with the highest score. An assisted one does not count.
    pub fn keep(&self, replay: &Replay) -> Result<(), Box<dyn Error>> {
        let [last, best] = ["last", "best"].map(|which| self.file(replay.level, which));
        let bytes = replay.to_bytes()?;
        fs::create_dir_all(&self.0).map_err(SaveError::writing(&self.0))?;
        disk::sweep(&last);
        disk::sweep(&best);
        disk::write(&last, &bytes)?;
        let is_better = || match Replay::open(&best) {
            Ok(old) => replay.verdict.score > old.verdict.score,
            Err(error) => !matches!(error, ReplayError::Newer { .. }),
        };
        if replay.is_unassisted_win() && is_better() {
            disk::write(&best, &bytes)?;
        }
        Ok(())
    }
}
