//! A profile for one test, and progress that can be told apart by one number.

use std::path::{Path, PathBuf};

use polterex::internal::campaign::Progress;
use polterex::internal::content::{NodeId, WorldId};
use polterex::internal::save::Profile;
use tempfile::TempDir;

/// Each step holds all the earlier ones, and makes the file about 50 bytes longer.
pub fn progress(steps: u32) -> Progress {
    let mut progress = Progress::default();
    for step in 0..steps {
        progress.record_bonus(WorldId(9), NodeId(step));
    }
    progress
}

pub struct Scratch(TempDir);

impl Scratch {
    /// Its backup is one step behind.
    pub fn holding(steps: u32) -> Self {
        let scratch = Self(TempDir::new().unwrap());
        for steps in [steps - 1, steps] {
            scratch.profile().save_progress(&progress(steps)).unwrap();
        }
        scratch
    }

    pub fn dir(&self) -> &Path {
        self.0.path()
    }

    pub fn profile(&self) -> Profile {
        Profile::at(self.dir().to_owned())
    }

    /// What the next start of the game finds. Nothing may be amiss.
    #[track_caller]
    pub fn load(&self) -> Progress {
        let (progress, notice) = self.profile().load_progress();
        assert_eq!(notice, None);
        progress
    }

    pub fn damage(&self) {
        std::fs::write(self.dir().join("progress.json"), "{").unwrap();
    }

    /// What the next start finds in spite of damage.
    pub fn recover(&self) -> Progress {
        self.profile().load_progress().0
    }

    /// Every file but the progress, its backup and the lock.
    pub fn strays(&self) -> Vec<PathBuf> {
        let files = self.dir().read_dir().unwrap().map(|file| file.unwrap().path());
        let usual = ["progress.json", "progress.backup.json", ".lock"];
        files.filter(|path| !usual.iter().any(|name| path.ends_with(name))).collect()
    }
}
